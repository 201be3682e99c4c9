set: gold-en
family: tax
about: Tax returns, refunds, instalments, audits, accountants, road tax, property tax and sole traders.
lang: en
templates:
  - id: itin-expired
    genre: letter
    country: us
    text: |-
      {{a.name upper}}
      {{a.address lines}}

      Notice date: {{date long}}

      We adjusted your {{year -1}} Form 1040 because the taxpayer identification number on it, {{a.itin}}, had expired after three years without use. As a result, we disallowed [[an education credit|the credit for other dependents]] and reduced your refund to {{money 90-1400}}. Once you renew the number on Form W-7, we will recompute your tax. You do not need to amend the return.

  - id: emergency-tax
    genre: chat
    country: ie
    text: |-
      [{{time}}] {{a.given}}: Only got {{money 210-380}} this week, is that emergency tax??
      [{{time}}] {{b.given}}: It is, yeah. Revenue have no record of the job yet. What's your PPS number?
      [{{time}}] {{a.given}}: {{a.ppsn}}
      [{{time}}] {{b.given}}: Grand. I'll get {{c.given}} to pull down your credits and you'll have it back [[in the next pay run|within the fortnight]].

  - id: lodgment-queue
    genre: csv
    country: au
    text: |-
      client,tfn,occupation,work_deductions,status
      "{{a.name reversed}}",{{a.tfn}},[[diesel mechanic|paramedic|scaffolder]],{{money 300-4200 machine}},lodged {{date -4 iso}}
      "{{b.name reversed}}",{{b.tfn}},[[relief teacher|pastry chef|surveyor]],{{money 300-4200 machine}},[[awaiting logbook|unsigned|prefill incomplete]]

  - id: provisional-tax-prompt
    genre: prompt
    country: nz
    text: |-
      {{instruction}}Draft a short myIR message asking to spread my provisional tax over {{number 4-12}} months. I'm {{a.name}}, IRD {{a.ird}}, a self-employed [[beekeeper|fencing contractor|shearer]], and I'm {{money 1800-9000 round}} short because [[floods closed our road|my biggest customer went into liquidation]]. Ask whether they can waive the penalties, but don't grovel.{{/instruction}}

  - id: cis-statement
    genre: form
    country: gb
    text: |-
      Construction Industry Scheme: payment and deduction statement
      Contractor: {{bait.surname-company/limited}}
      Subcontractor: {{a.title}} {{a.name initial}}
      National Insurance number: {{a.nino}}
      Trade: [[plastering|groundworks|roofing|drylining]]
      Gross paid, excluding VAT: {{money 1800-5200}}
      Cost of materials: {{money 90-700}}
      Deduction rate: [[20|30]]%
      Keep this statement for your Self Assessment return.

  - id: netfile-rejection
    genre: log
    country: ca
    text: |-
      {{timestamp}} INFO  t1-transmit build={{bait.technical-id/four-part-version}} batch opened
      {{timestamp}} INFO  sending return year={{year -1}} sin={{a.sin compact}} origin={{a.ip}}
      {{timestamp}} ERROR rejected by CRA: birth date {{a.birthdate iso}} differs from the agency's records
      {{timestamp}} INFO  preparer alerted at {{b.email}}

  - id: examination-memo
    genre: prose
    country: us
    text: |-
      MEMORANDUM TO FILE
      Client: {{a.name middle}}, SSN {{a.ssn}}
      Subject: Field examination of Schedule C, tax year {{year -2}}
      Date: {{date long}}

      Background
      The client runs a landscaping and hauling business as a sole proprietor and reports on the cash basis. The return was selected because vehicle costs and contract labor were unusually high in relation to gross receipts of {{money 140000-260000 round}}. We did not prepare it. Our power of attorney was accepted on {{date -40 long}}, and today I spent about [[three|four|five]] hours in our conference room with Revenue Agent {{agent.name}}. On my advice, the client stayed away but remained reachable.

      Income
      The agent began with a bank deposit analysis, which showed {{money 9000-16000}} more going into the checking account than was reported. I walked through our reconciliation line by line. Most of the excess consists of transfers from savings and an insurance settlement for a stolen trailer. A duplicate information return from {{bait.surname-company/incorporated}}, a property manager that paid by card and also issued its own form, explains a separate mismatch. That leaves {{money 900-2400}} in small mobile payments, probably for clearing gutters. We could not trace them to invoices, and I conceded the point.

      Vehicles and equipment
      The dump truck and the skid steer were accepted as being used solely for business after the agent reviewed photographs and the purchase agreements. The pickup is the weak spot. The client claimed {{number 88-97}} percent business use, but the mileage log was plainly written up afterward, all in the same ink, and it disagrees with the odometer readings on two repair bills. I offered a reconstruction from the scheduling calendar and fuel receipts. The agent reminded me that estimates are not allowed for listed property, yet agreed to look at a sample of three months. If business use falls to half or less, accelerated depreciation will be recaptured.

      Contract labor
      Most of the afternoon went to the seasonal crew. The largest payee was {{b.name}}, who gave ITIN {{b.itin}} on Form W-9 and received {{money 14000-29000 round}} for building patios and retaining walls. The agent suspects an employment relationship. I pointed out that {{b.surname}} bids by the job, supplies {{b: his/her}} own masonry tools, carries liability coverage, and works for several competitors. The two students who mowed lawns are harder to defend, since they were paid hourly and rode in the client's truck. A referral to an employment tax specialist remains possible, although none has been made.

      Home office
      The client deducted a converted garage at {{a.address}}. It measures {{number 220-380}} square feet and holds a desk, seed, fertilizer, and spare blades. Asked about exclusive use, I acknowledged that a family freezer stands in one corner. We settled on trimming the area by a tenth rather than scheduling a tour of the premises. Utilities and homeowner's insurance will be prorated to match.

      Meals and gifts
      Restaurant charges came to {{money 1400-3800}}, and few of the receipts say who attended or why. Lunches bought for the crew during storm cleanups will be allowed at the usual fifty percent. Coffee and sandwiches eaten alone between local jobs are personal, as is the fishing charter booked under advertising. Holiday wreaths delivered to regular customers fall under the per-recipient limit on gifts and were passed without change. The dollars are small, and I see no benefit in contesting them.

      Penalties and timing
      The agent intends to propose the accuracy-related penalty. I asked for a copy of the supervisor's written approval and said that we would argue reasonable cause, because the client gave complete records to the former preparer and relied on that advice. We were also asked to extend the assessment period. I recommend consenting only if the extension is restricted to the open issues and ends on a fixed date. An outright refusal would likely bring a notice of deficiency before Appeals has seen the case.

      Next steps
      Our response to the second document request is due {{date +21 long}}. We still need the calendar export, the mason's certificate of insurance, and canceled checks for the equipment rental. My rough estimate of the exposure is {{money 6000-14000 round}} before interest, and the state will follow with its own adjustment. A deposit now would stop interest from accruing on that amount. I will go over the payment options with {{a.title}} {{a.surname}}, who prefers an evening call at {{a.mobile}}.

      Prepared by {{cpa.name middle-initial}}, CPA

  - id: refund-check
    genre: chat
    country: nz
    letters: lower
    text: |-
      hey {{a.given}}, can you check if my {{money 80-900 round}} tax refund's been issued? ird number is {{b.ird}}, [[cheers|ta]]

  - id: council-tax-explainer
    genre: markdown
    country: gb
    text: |-
      ## Your council tax bill for {{year}}/{{year +1 short}}

      The Band D charge rises by {{number 2-4}}.{{number 1-9}}% to **{{money 1750-2450}}**, including the police, fire and parish precepts.

      - Living alone? You may qualify for a quarter off.
      - A resident with advanced {{bait.eponym/disease: Alzheimer}}'s disease may be disregarded when we count the adults.
      - You can ask to pay over twelve months instead of ten.

      Keep paying while any banding challenge is being decided.

  - id: overseas-rent
    genre: email
    country: au
    people: { a: { origin: greek } }
    text: |-
      From: {{a.name}} <{{a.email}}>
      Subject: Rent from the flat in Greece

      Hi {{b.given}},

      The tenants paid the equivalent of {{money 4000-11000 round}} last financial year and I've already been taxed on it over there. Can I claim a foreign income tax offset, and does the new [[boiler|roof|kitchen]] count as a repair? You asked for my TFN too: it's {{a.tfn}}.

      Thanks heaps,
      {{a.given}}
      {{a.mobile}}

  - id: assessment-appeals
    genre: table
    country: us
    text: |-
      County Board of Equalization: homestead appeals heard {{date}}

      | Owner | Residence | Assessed value | Outcome |
      |---|---|---|---|
      | {{a.name suffix}} | {{a.address street}} | {{money 180000-640000 round}} | Reduced for [[foundation damage|an error in square footage]] |
      | {{b.name middle-initial}} | {{b.address street}} | {{money 180000-640000 round}} | [[Upheld|Continued pending appraisal]] |

  - id: engagement-terms
    genre: contract
    country: ca
    text: |-
      TERMS OF ENGAGEMENT
      1. {{a.name middle}} (the "Client"), whose social insurance number is {{a.sin}}, retains {{b.name}}, CPA, to prepare the {{year -1}} personal return and the annual GST/HST filing.
      2. The Client will supply all slips, RRSP contribution receipts and details of foreign property by {{date +25 long}}. The figures will be compiled but not audited.
      3. Instalment interest and late-filing penalties remain the Client's responsibility.
      4. The fee of {{money 350-1200 round}} is payable by cheque or e-transfer before the return is transmitted.
      5. Answering a CRA review letter or filing a notice of objection is separate work, billed by the hour.

  - id: withholding-record
    genre: json
    country: us
    text: |-
      {
        "submission_id": "{{bait.technical-id/uuid}}",
        "form": "1099-NEC",
        "tax_year": {{year -1}},
        "recipient": { "name": "{{a.name upper}}", "tin_type": "ITIN", "tin": "{{a.itin}}", "mailing_address": "{{a.address}}" },
        "nonemployee_compensation": {{money 2100-38000 machine}},
        "backup_withholding": false
      }

  - id: motor-tax-arrears
    genre: ticket
    country: ie
    text: |-
      Motor Tax Office, query {{digits 5}}
      Caller: {{a.title}} {{a.name}}, {{a.phone}}
      Issue: Billed {{number 3-9}} months' arrears on {{a.plate}}, which {{a: he/she}} says was [[in a shed with a seized engine|parked up during a stay abroad]].
      Action: Explained that an off-road declaration cannot be backdated. {{a.title}} {{a.surname}} is to pay at the counter and wants the disc posted out.

  - id: secondary-code
    genre: form
    country: nz
    text: |-
      Tax code declaration: second job
      Employer: {{bait.surname-company/limited}}
      First name: {{a.given}}
      Family name: {{a.surname}}
      IRD number: {{a.ird}}
      Tax code: [[SB|S|SH|S SL]]
      Work: [[weekend kiwifruit packing|relief milking|evening shelf filling]], starting {{date +7}}
      Without a completed declaration, PAYE is deducted at the non-notified rate.

  - id: identity-theft-prompt
    genre: prompt
    country: us
    text: |-
      My tax software just showed me this:

      "Return rejected for {{a.name}}. A federal return using SSN {{a.ssn}} has already been accepted for {{year -1}}. Expected refund of {{money 400-4800}} not processed."

      {{instruction}}This was my first attempt to file for that year. List what I should do, most urgent first, and tell me whether I have to [[mail a paper return|freeze my credit|call the police]].{{/instruction}}

  - id: old-payslip
    genre: chat
    country: au
    text: |-
      Found {{a.given}}'s tax file number on an old payslip: {{a.tfn}}. Can we lodge before {{date +9 day-month}}?

  - id: rental-return
    genre: email
    country: ie
    text: |-
      To: {{a.email}}
      Subject: Form 11 ready for approval

      Dear {{a.title}} {{a.surname}},

      Your return under PPSN {{a.ppsn}} shows an overpayment of {{money 200-2600}}, mainly because last year's preliminary tax was generous. I have claimed the letting agent's commission and wear and tear on the furniture; Local Property Tax is not deductible. Please confirm that Revenue should still send the repayment to {{a.iban}}.

      Two things before I file. The mortgage interest is allowable only if the tenancy is registered, so I need the confirmation letter. I have also left out the [[attic conversion|new conservatory]], which is an improvement rather than a repair; hold on to the builder's invoices, as they will reduce the gain whenever you sell.

      Kind regards,
      {{b.name}}
      Chartered Tax Adviser

  - id: self-assessment-nudge
    genre: chat
    country: gb
    text: |-
      {{a.given}}, HMRC want {{money 600-4200}} on account. The {{bait.surname-company/limited}} invoice tipped you over. [[Ring me?|Sorry!]]

  - id: letter-finally-came
    genre: chat
    country: us
    text: |-
      {{b.given}}, the IRS finally answered my W-7 after {{number 9-15}} weeks!
      {{a.itin hyphenated}}
      Is that all you were missing, or do you [[also need a photo of the notice|still want last year's receipts]] before you can file for me?

  - id: treaty-claim
    split: holdout
    genre: letter
    country: us
    text: |-
      To the Bursar's nonresident tax desk:

      Fourteen percent is being withheld from my [[doctoral|research|travel]] fellowship, although the treaty with my home country exempts it. My ITIN, {{a.itin}}, finally came through on {{date -9 long}}, so a signed W-8BEN is enclosed. Kindly release the {{money 300-2100}} retained so far and direct any paperwork to {{a.address}}.

      Respectfully,
      {{a.name}}

  - id: trans-tasman-handover
    split: holdout
    genre: markdown
    country: nz
    text: |-
      ### Handover: {{a.name}}

      Sold the [[bach|rental townhouse|bare section]] on {{date -50}}, so the bright-line test may bite. Inland Revenue knows {{a: him/her}} as {{a.ird}}.

      * Chase the solicitor for a settlement statement
      * Ring-fenced losses brought forward: {{money 1200-14000}}
      * Donation tax credits were never claimed; {{b.given}} is hunting for receipts

  - id: study-debt-call
    split: holdout
    genre: ticket
    country: au
    people: { a: { age: 24-40 } }
    text: |-
      Callback note, {{date}} {{time}}
      {{a.name}} (born {{a.birthdate}}) rang, upset about an unexpected ATO bill for {{money 900-4600}}. Quoted TFN {{a.tfn}} and passed our proof-of-identity questions. Turns out [[neither employer|nobody in payroll]] withheld anything towards {{a: his/her}} HELP loan. Suggested fortnightly direct debits; {{b.given}} to set them up.
