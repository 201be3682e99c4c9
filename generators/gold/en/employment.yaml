set: gold-en
family: employment
about: Hiring, CVs, contracts, payroll, leave, shifts, references, grievances and pensions, in English.
lang: en
templates:
  - id: offer-letter
    genre: letter
    country: us
    text: |-
      {{a.name suffix}}
      {{a.address lines}}

      Dear {{a.given}},

      {{bait.surname-company/incorporated}} is delighted to offer you the position of [[procurement analyst|field service supervisor|staff accountant]] at {{money 58000-96000 round}} a year, paid biweekly. Employment is at will and contingent on a background screening, which we will run under Social Security number {{a.ssn}}. Dental and vision coverage begins after [[30|60|90]] days. You will accrue {{number 12-20}} days of paid time off annually and may enroll in our 401(k) plan, where we match the first {{number 3-6}}% of salary. On your first morning, bring original documents for Form I-9. This letter supersedes anything discussed during your interviews; please countersign it by {{date +7}}.

      {{boss.name middle-initial}}
      Vice President, Operations

  - id: cover-my-close
    genre: chat
    country: [gb, ie, au, nz]
    letters: lower
    text: |-
      hey {{a.given}}, any chance you could take my [[closing|breakfast|overnight]] shift? if not i'll try {{b.given}} on {{b.mobile}}

  - id: starter-checklist
    genre: form
    country: gb
    text: |-
      New starter checklist (no P45 supplied)
      Surname: {{a.surname upper}}
      First name: {{a.given upper}}
      Date of birth: {{a.birthdate}}
      National Insurance number: {{a.nino}}
      Right to work: passport {{a.passport}}, original seen by {{hr.name initial}}
      Declaration: [[this is my only job|I have another job|I have had another job this tax year]]
      Student loan: [[Plan 1|Plan 2|postgraduate|none outstanding]]

  - id: t4-box-wrong
    genre: ticket
    country: ca
    text: |-
      Payroll case {{digits 5}}: amended T4 needed
      {{a.name}} says the {{year -1}} slip overstates employment income by {{money 300-2400}}, because [[a boot allowance|a retroactive raise|banked overtime]] was counted twice. The SIN printed on it, {{a.sin}}, is correct.
      Note from {{clerk.given}}: Confirmed. The duplicate came in with release {{bait.technical-id/four-part-version}} of the timekeeping module. We'll refile with the CRA and mail out a corrected copy.

  - id: emergency-tax
    genre: prompt
    country: ie
    text: |-
      {{instruction}}I started in a [[creamery|garden centre|call centre]] {{number 5-9}} weeks ago and I'm still being hammered with emergency tax. Draft a firm note to {{clerk.given}} in wages asking {{clerk: him/her}} to pull down my Revenue payroll notification. Put in my PPSN, {{a.ppsn}}, say the refund should go to {{a.iban}}, and sign it {{a.name}}.{{/instruction}}

  - id: super-contributions
    genre: csv
    country: au
    text: |-
      member,tfn,born,super_guarantee,salary_sacrifice,status
      "{{a.name reversed}}",{{a.tfn compact}},{{a.birthdate iso}},{{money 900-3200 machine}},{{money 100-900 round machine}},allocated
      "{{b.name reversed}}",{{b.tfn compact}},{{b.birthdate iso}},{{money 900-3200 machine}},0.00,[[returned by fund|awaiting stapled fund|held in clearing house]]

  - id: kiwisaver-rate
    genre: email
    country: nz
    text: |-
      From: {{a.name}} <{{a.email}}>
      Subject: KiwiSaver deductions

      Kia ora {{clerk.given}},

      Could you bump my contribution up to [[6|8|10]]% from the next fortnightly pay? We're [[scraping together a house deposit|finally clear of the car loan|trying to catch up after a few years overseas]]. The form wanted my IRD number, which is {{a.ird}}. Also, my alternative holiday for working the long weekend hasn't shown up in my leave balance.

      Ngā mihi
      {{a.given}}

  - id: pay-ballot
    genre: markdown
    country: gb
    text: |-
      # Pay ballot: result

      Members at {{bait.surname-company/limited}} have **rejected** the offer of {{number 2-4}}% plus a one-off {{money 200-600 round}}, on a turnout of {{number 58-91}}%.

      - An overtime ban starts on {{date +16}}.
      - [[Canteen|Cleaning|Security]] staff on agency terms are not covered.
      - Conciliation through Acas resumes next week.

      Stewards will hand out hardship fund leaflets at the gate.

  - id: grievance-investigation
    genre: prose
    country: gb
    people: { a: { age: 32-58 } }
    text: |-
      CONFIDENTIAL: GRIEVANCE INVESTIGATION REPORT
      Employer: {{bait.surname-company/limited}}
      Raised by: {{a.name middle}}, staff number {{a.customer-id}}

      1. Background
      The complainant has worked in the [[chilled|returns|export]] warehouse since {{year -7}}, latterly as a stock controller. On {{date -42}} {{a: he/she}} lodged a written grievance against the depot manager, {{boss.name}}. It makes three allegations: that a request for compressed hours was refused without proper consideration; that {{a: he/she}} was then passed over for promotion because of it; and that pension contributions were deducted from wages but never paid across. I have had no previous dealings with either party. I interviewed both, spoke to three witnesses, and examined the rotas, the interview score sheets and eighteen months of payslips.

      2. The flexible working request
      The request was to work full-time hours over four days, so as to share the care of a parent with {{bait.eponym/disease: Parkinson}}'s disease. It was turned down by text message the same afternoon. The manager told me that the depot was short of forklift drivers, that an audit was looming, and that agreeing would have "opened the floodgates". {{boss: He/She}} accepted that no meeting was held and no trial period explored. Our handbook promises consultation before any refusal, together with a written business reason and a right of appeal. None of these was offered. The rotas show that the proposed day off is consistently the quietest for inbound deliveries, and that two colleagues on the opposite shift already enjoy a similar pattern. The shift supervisor, whom nobody consulted at the time, told me that cycle counts could easily be moved to the longer evenings, when the aisles are clear and the figures tend to be more accurate. The complainant does not drive a forklift, so that shortage has no obvious bearing. I uphold this allegation.

      3. The team leader vacancy
      There were {{number 4-9}} internal applicants. The panel consisted of the manager and {{panel.name}}, from transport planning, who marked each answer independently before conferring. Both placed the complainant second, chiefly because of a thin response on handling a dispute between colleagues. A witness, {{witness.name}}, recalled hearing the manager say in the loading bay that "part-timers don't get stripes". The manager denies using those words. I found the witness candid and careful, and on the balance of probabilities I conclude that something of the sort was said. However, {{panel.title}} {{panel.surname}} knew nothing of the request and reached the same ranking unprompted, and the successful candidate had deputised in the role for a year. The remark was improper, but it did not alter the outcome. This allegation is upheld only in part.

      4. The missing contributions
      Payroll confirms that deductions totalling {{money 700-1900}} left the complainant's pay and did not reach the scheme. When we changed provider, the record held under {{a.nino}} was rejected by the upload because of a blank mandatory field, and the money sat in a suspense account. An exception report was produced every month, but it went to the mailbox of somebody who had left. I saw no sign of dishonesty, and the depot played no part in the error. It is nonetheless troubling that {{a.given}}'s two earlier queries were closed with a standard reply. Nobody could assure me that other employees are unaffected. I uphold this allegation.

      5. Recommendations
      (a) The request for compressed hours should be heard afresh by a manager from another site, starting from the presumption that a twelve-week trial is workable.
      (b) The arrears should be remitted immediately, with the employer's matching share and a sum to make good the lost investment growth. The trustees should consider whether the breach must be reported to the regulator.
      (c) Finance should reconcile every member's deductions against the provider's receipts, back to the date of the changeover.
      (d) {{boss.title}} {{boss.surname}} should attend refresher training. Whether the remark warrants disciplinary action is for the regional director to decide.
      (e) Both parties have said that they would try mediation, and I encourage it, since they must go on working a few yards apart.

      6. Next steps
      As the complainant is currently signed off, the outcome letter will go by recorded delivery to {{a.address}}. Any appeal should set out its grounds and reach me by {{date +14}}. The complainant may be accompanied at the hearing by a workmate or a trade union representative. Nobody who gave evidence is to suffer any detriment for doing so.

      {{hr.name}}, Investigating Officer
      {{hr.email}}

  - id: hire-webhook
    genre: json
    country: us
    text: |-
      {
        "event": "employee.[[hired|rehired]]",
        "delivery_id": "{{bait.technical-id/uuid}}",
        "employee": {
          "legal_name": "{{a.name middle}}",
          "ssn": "{{a.ssn}}",
          "direct_deposit_account": "{{a.account}}",
          "filing_status": "[[single|married_jointly|head_of_household]]",
          "overtime_exempt": false,
          "hourly_rate": {{money 17-44 machine}}
        }
      }

  - id: fixed-term-clause
    genre: contract
    country: ie
    text: |-
      1. {{bait.surname-company/limited}} ("the Company") engages {{a.name upper}} of {{a.address}}, PPS No. {{a.ppsn}}, for the specified purpose of covering [[a maternity leave|a career break|a secondment]].
      2. Salary of {{money 34000-58000 round}} per annum is payable monthly in arrears to {{a.iban}}, net of PAYE, PRSI and USC.
      3. The Unfair Dismissals Acts shall not apply to a dismissal consisting only of the cesser of that purpose.

  - id: layoff-record
    genre: table
    country: ca
    text: |-
      Records of Employment to issue: [[sawmill|cannery|paving crew]] shutdown, {{date}}
      Worker | SIN | Insurable hours | Reason
      {{a.name reversed}} | {{a.sin}} | {{number 620-1800}} | Shortage of work
      {{b.name reversed}} | {{b.sin}} | {{number 620-1800}} | [[Quit|Parental|Apprentice training]]
      Recall follows seniority. Vacation pay goes out with the final deposit.

  - id: referee-call
    genre: prose
    people: { a: { origin: greek } }
    text: |-
      Phoned {{ref.name}} ({{ref.phone}}) about {{a.name}}, our preferred candidate for [[pastry chef|head gardener|workshop supervisor]]. They worked together for {{number 2-4}} years. {{ref.surname}} called {{a: him/her}} [[unflappable|meticulous|endlessly inventive]], generous with apprentices and a little slow to delegate. Asked whether {{ref: he/she}} would rehire: "In a heartbeat." No concerns about {{a.given}}'s timekeeping.

  - id: casual-paperwork
    genre: chat
    country: au
    text: |-
      {{boss.given}}: Why's half your pay gone in tax? Because you never gave me a TFN, mate
      {{a.given}}: oops. {{a.tfn}}
      {{a.given}}: do I still get penalty rates for [[Sunday arvo|the public holiday|the late finish]]?
      {{boss.given}}: Yep, on top of the casual loading. You're rostered for {{number 14-32}} hours next week, and bring your [[RSA certificate|steel caps|white card]]

  - id: payrun-validation
    genre: log
    country: gb
    text: |-
      {{timestamp}} INFO  payrun {{digits 4}} opened by {{clerk.email}} from {{clerk.ip}}
      {{timestamp}} WARN  {{a.name reversed upper}} ({{a.nino compact}}): hourly rate below minimum wage after [[uniform|accommodation|cycle scheme]] deduction
      {{timestamp}} INFO  statutory sick pay recalculated for {{number 2-19}} employees
      {{timestamp}} ERROR submission to HMRC withheld, correlation {{bait.technical-id/uuid}}

  - id: tailor-my-resume
    genre: prompt
    country: [us, ca]
    people: { a: { age: 32-55 } }
    text: |-
      {{instruction}}Tighten this resume for a [[logistics coordinator|dispatch manager|fleet planner]] opening. Use stronger verbs and make the gap look less awkward.{{/instruction}}

      {{a.name upper}}
      {{a.phone}} | {{a.email}}
      {{year -9}}–{{year -3}}: Shipping lead at a furniture wholesaler. Was in charge of {{number 6-24}} loaders. Helped cut damaged freight by {{number 11-38}}%.
      {{year -3}}–{{year -1}}: Not working (family caregiving).
      Since then: Temp assignments, mostly inventory counts and customs paperwork.

  - id: orchard-agreement
    genre: contract
    country: nz
    text: |-
      Individual employment agreement, Schedule A
      Employee: {{a.name}}
      IRD no.: {{a.ird}}, tax code [[M|ME|M SL]]
      Duties: pruning, thinning and picking [[kiwifruit|apples|cherries]], and packhouse grading in wet weather
      Wages: {{money 25-31}} an hour, paid weekly into account {{a.account}}
      You may seek independent advice before signing. A personal grievance must normally be raised within 90 days.

  - id: sin-for-the-new-hire
    genre: chat
    country: ca
    text: |-
      {{a.given}}'s SIN finally came through: {{a.sin}}. Can you add {{a: him/her}} before [[noon|the cutoff|payday]]?

  - id: preserved-pension
    genre: letter
    country: ie
    people: { a: { age: 60-65 } }
    text: |-
      Re: {{a.name initial}}, {{a.ppsn}}

      Dear {{a.title}} {{a.surname}},

      The trustees have traced a preserved benefit from your service with the [[brewery|foundry|woollen mills]], which ended in {{year -24}}. Revalued to today, it would give you {{money 2100-9400}} a year for life, or a smaller annuity with a tax-free lump sum. Our file shows that you were born on {{a.birthdate long}}; kindly send a birth certificate to verify this, and tell us whether a spouse's pension should be provided for.

      Yours sincerely,
      {{clerk.name}}, Scheme Administrator

  - id: wage-report-rejects
    genre: log
    country: us
    text: |-
      {{timestamp}} WARN quarterly wage report: 2 employees skipped, name does not match federal records
      {{timestamp}} WARN   {{a.name reversed upper}} {{a.ssn hyphenated}} wages={{money 21000-88000 machine}}
      {{timestamp}} WARN   {{b.name reversed upper}} {{b.ssn hyphenated}} wages={{money 21000-88000 machine}}
      {{timestamp}} INFO the other {{number 40-600}} records were queued for [[review|filing|upload]]

  - id: tronc-share
    split: holdout
    genre: email
    country: gb
    text: |-
      To: {{a.email}}
      Subject: Tips owed to you

      Morning {{a.given}},

      Since you hung up your apron we've divided the last of the service charge, and {{money 60-480}} of it is yours. The troncmaster has to declare it, so shout if {{a.nino}} isn't your NI number. Everyone on [[the pass|the floor|the bar]] misses you terribly.

      {{boss.name}}

  - id: rotation-camp-intake
    split: holdout
    genre: form
    country: ca
    text: |-
      Fly-in rotation sign-up, [[potash|nickel|diamond]] mine
      Tradesperson: {{a.name middle-initial}}
      Social insurance no.: {{a.sin}}
      Ticket held: [[millwright|welder|heavy-duty mechanic]], Red Seal
      Preferred schedule: [[14 in, 14 out|21 in, 7 out]]
      Next of kin: {{b.name}}, {{b.mobile}}
      Camp is dry; luggage may be searched before boarding.

  - id: redundancy-query
    split: holdout
    genre: ticket
    country: ie
    text: |-
      Walk-in query {{digits 4}}. {{a.name}} (PPS {{a.ppsn}}) was let go when the [[printworks|hotel|joinery]] went into liquidation, with {{number 3-6}} years' service and no lump sum. Explained that the Social Insurance Fund can step in once the liquidator certifies the debt. Advised {{a: him/her}} to sign on for jobseeker's meanwhile. Ring back on {{a.phone}} after {{date +10}}.
    people: { a: { age: 28-62 } }
