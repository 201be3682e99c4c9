family: legal-citation
lang: en
lists:
  federal-statute:
    - "the Freedom of Information Act, {{bait.us-code: 5 U.S.C. § 552}}"
    - "the False Claims Act, {{bait.us-code: 31 U.S.C. §§ 3729-3733}}"
    - "the Clean Air Act, {{bait.us-code: 42 U.S.C. §§ 7401-7671q}}"
    - "the Fair Labor Standards Act, {{bait.us-code: 29 U.S.C. §§ 201-219}}"
    - "the Clean Water Act, {{bait.us-code: 33 U.S.C. §§ 1251-1387}}"
    - "the Endangered Species Act, {{bait.us-code: 16 U.S.C. §§ 1531-1544}}"
  federal-rule:
    - "hazard communication ({{bait.us-regulation: 29 C.F.R. § 1910.1200}})"
    - "entity classification ({{bait.us-regulation: 26 C.F.R. § 301.7701-3}})"
    - "safeguarding covered defense information ({{bait.us-regulation: 48 C.F.R. § 252.204-7012}})"
    - "tangible property improvements ({{bait.us-regulation: 26 C.F.R. § 1.263(a)-3}})"
    - "respiratory protection ({{bait.us-regulation: 29 C.F.R. § 1910.134}})"
  uk-regulations:
    - "Working Time Regulations 1998 ({{bait.uk-instrument: SI 1998/1833}})"
    - "Construction (Design and Management) Regulations 2015 ({{bait.uk-instrument: SI 2015/51}})"
    - "Control of Substances Hazardous to Health Regulations 2002 ({{bait.uk-instrument: SI 2002/2677}})"
    - "Work at Height Regulations 2005 ({{bait.uk-instrument: SI 2005/735}})"
    - "Privacy and Electronic Communications (EC Directive) Regulations 2003 ({{bait.uk-instrument: SI 2003/2426}})"
  canadian-statute:
    - "Competition Act, {{bait.statute-section: RSC 1985, c C-34}}"
    - "Canada Business Corporations Act, {{bait.statute-section: R.S.C., 1985, c. C-44}}"
    - "Bankruptcy and Insolvency Act, {{bait.statute-section: RSC 1985, c B-3}}"
    - "Companies' Creditors Arrangement Act, {{bait.statute-section: R.S.C. 1985, c. C-36}}"
  australian-provision:
    - "insolvent trading under the {{bait.statute-section: Corporations Act 2001 (Cth) s 588G}}"
    - "the definitions in the {{bait.statute-section: Privacy Act 1988 (Cth) s 6(1)}}"
    - "misuse of market power under the {{bait.statute-section: Competition and Consumer Act 2010 (Cth) s 46}}"
    - "the National Employment Standards in the {{bait.statute-section: Fair Work Act 2009 (Cth) s 61}}"
  eu-instrument:
    - 'Regulation {{bait.eu-act: (EU) 2016/679}}", "subject": "data protection", "celex": "{{bait.celex: 32016R0679}}'
    - 'Regulation {{bait.eu-act: (EC) No 1907/2006}}", "subject": "chemicals", "celex": "{{bait.celex: 32006R1907}}'
    - 'Directive {{bait.eu-act: (EU) 2018/1972}}", "subject": "electronic communications", "celex": "{{bait.celex: 32018L1972}}'
    - 'Regulation {{bait.eu-act: (EU) 2017/745}}", "subject": "medical devices", "celex": "{{bait.celex: 32017R0745}}'
    - 'Directive {{bait.eu-act: 2008/98/EC}}", "subject": "waste", "celex": "{{bait.celex: 32008L0098}}'
templates:
  - id: consolidation-order
    country: us
    text: |-
      ORDER. Docket Nos. {{bait.nine-digit-docket}} and {{bait.nine-digit-docket}}, both [[rate disputes between utilities|coverage disputes between insurers]], are consolidated for discovery. The corporations shall file a joint status report by {{date +42 long}}.
  - id: cite-check
    genre: email
    country: us
    text: |-
      Subject: Cite check, section [[II|III|IV]]

      Two authorities in the draft article still need pin cites: {{bait.us-reporter}} and the unpublished opinion at {{number 2012-2022}} {{bait.database-citation}}. Please also confirm that neither has been [[vacated|overruled]] before we go to the printer.
  - id: applicable-regulations
    genre: contract
    country: gb
    text: |-
      {{number 6-28}}.{{number 1-9}} The Supplier shall comply with the {{list.uk-regulations}}, as amended or re-enacted, and shall notify the Authority within {{number 3-20}} Working Days of any enforcement notice. Liability under this clause is capped at {{money 50000-900000 round}}.
  - id: docket-sync
    genre: log
    country: us
    text: |-
      {{timestamp}} INFO docket-sync filter=corporate_parties_only
      {{timestamp}} INFO fetched docket {{bait.passing-docket}} entries={{number 3-140}}
      {{timestamp}} WARN docket {{bait.federal-docket}} timed out, retry {{number 1-4}}/5
  - id: format-authorities
    genre: prompt
    country: [gb, ie]
    text: |-
      {{instruction}}Turn these into [[OSCOLA footnotes|a table of authorities]], leaving out the names of the parties.{{/instruction}}

      {{bait.uk-judgment}}, para {{number 8-40}}
      {{bait.irish-judgment}}
      Case {{bait.eu-case}}
  - id: regulatory-watchlist
    genre: json
    country: ie
    text: |-
      {"act": "{{list.eu-instrument}}", "next_review": "{{date +90 iso}}", "open_actions": {{number 0-24}}, "unread_judgments": ["{{bait.ecli}}"]}
  - id: commercial-list
    genre: table
    country: ca
    text: |-
      Corporate matters, Courtroom {{number 2-9}}, {{date long}}
      Court file no. | Hearing | Time (min)
      {{bait.canadian-court-file}} | [[Receiver's motion|Plan of arrangement]] | {{number 20-90}}
      {{bait.canadian-court-file}} | Scheduling | [[15|30]]
  - id: board-training
    genre: markdown
    country: au
    text: |-
      ### Compliance refresher, {{date +14 long}}

      1. A short talk on {{list.australian-provision}}
      2. How to read a judgment, using {{bait.australian-judgment}}
      3. Finding an instrument by its register ID (try `{{bait.australian-register-id}}`)
  - id: library-desk
    genre: chat
    country: ie
    text: |-
      [{{time}}] Would the library have {{bait.irish-instrument}} in hard copy?
      [{{time}}] We do, the statutory instruments are [[in the basement|on the second floor]]. Anything else?
      [{{time}}] A printout of {{bait.irish-judgment}} would be grand, thanks
  - id: comment-letter
    genre: letter
    country: us
    text: |-
      To the Office of Small Business Advocacy:

      On behalf of its {{number 40-900}} member companies, the association requests plain-language guidance on {{list.federal-statute}}, and, separately, on the rule covering {{list.federal-rule}}. We would welcome a reply by {{date +56 long}}.
  - id: citation-fixtures
    genre: code
    country: us
    text: |-
      it("tells docket numbers from reporter citations", () => {
        expect(classify("No. {{bait.nine-digit-docket}}")).toBe("state-docket");
        expect(classify("No. {{bait.hyphenated-docket}}")).toBe("state-docket");
        expect(classify("{{bait.us-reporter}}")).toBe("reporter");
      });
  - id: business-court-export
    genre: csv
    country: us
    text: |-
      case_number,party_type,nature_of_suit,days_pending
      {{bait.nine-digit-docket}},corporation v. corporation,[[supply contract|trade secrets]],{{number 400-1400}}
      {{bait.passing-docket}},agency v. corporation,[[permit review|franchise tax]],{{number 30-900}}
  - id: research-memo
    country: ca
    text: |-
      The research so far covers the {{list.canadian-statute}}, and its regulations. The database also returned {{bait.canadian-judgment}} and {{bait.canadian-judgment}}; we have not yet read either, and they may prove [[irrelevant|to be of little help]].
  - id: missing-from-index
    genre: ticket
    country: gb
    text: |-
      Summary: Citation search ignores punctuation
      Steps: type {{bait.uk-instrument}} or {{bait.uk-judgment}} into the legislation and case law box.
      Expected: one exact match.
      Actual: {{number 40-900}} unrelated results, [[oldest first|in no clear order]].
  - id: records-request
    genre: form
    country: us
    text: |-
      COURT RECORDS COPY REQUEST
      Requesting agency: [[County Public Works|City Water Department|Port Authority]]
      Case No.: {{bait.hyphenated-docket}}
      Matter: intergovernmental [[easement|contract]] dispute
      Document: [[final judgment|scheduling order]], {{number 2-30}} pages
  - id: explain-greek-citation
    genre: prompt
    text: |-
      {{instruction}}A Greek [[tender notice|compliance manual]] I am translating cites "Joint Ministerial Decision {{bait.dated-ministerial-number}}" and an EU document with CELEX number {{bait.celex}}. What does each part of those references stand for?{{/instruction}}
  - id: instrument-alert
    genre: email
    country: au
    text: |-
      Your legislation watchlist is due for renewal on {{date +21}}. It follows two Commonwealth instruments, {{bait.australian-register-id}} and {{bait.australian-register-id}}, and any decision that cites {{bait.australian-judgment}}. Alerts will keep arriving [[weekly|each fortnight]] until then.
  - id: merger-litigation-note
    split: holdout
    country: us
    text: |-
      Note {{number 8-19}}. Contingencies. A [[distributor|licensee|freight carrier]], itself a public company, has sued our subsidiary in state court (Cause No. {{bait.nine-digit-docket}}). A parallel federal action, {{bait.federal-docket}}, is stayed. Management has accrued {{money 200000-900000 round}}.
  - id: moot-bundle
    split: holdout
    genre: chat
    country: gb
    text: |-
      {{time}} moot bundle is {{number 12-70}} pages over the limit, what can go?
      {{time}} drop the overseas stuff, so {{bait.canadian-judgment}} and that American one, {{number 2012-2022}} {{bait.database-citation}}
      {{time}} [[fine|ok]], but {{bait.uk-judgment}} stays
  - id: scanning-queue
    split: holdout
    genre: json
    country: us
    text: |-
      {"project": "digitize closed municipal bond validation cases", "carton": {{number 10-480}}, "dockets": ["{{bait.passing-docket}}", "{{bait.hyphenated-docket}}"], "resolution_dpi": [[300|400|600]]}
