family: empty-cue
lang: en
lists:
  blank: ["______________", "[            ]", "_ _ _ _ _ _ _ _"]
templates:
  - id: en-payroll-onboarding
    country: us
    text: |-
      New hires enter their {{bait.ssn-cue: SSN (9 digits)}} on screen {{number 2-8}} of the [[payroll|benefits|onboarding]] portal, never in a message to HR. The session locks after {{number 5-30}} idle minutes. Anything submitted after {{date +10}} rolls over to the next pay period.
  - id: en-blank-registration
    genre: form
    country: gb
    text: |-
      [[NEW PATIENT|TEMPORARY RESIDENT|TRAVEL CLINIC]] REGISTRATION (form {{number 1-40}}, reprinted {{date numeric}})
      {{bait.name-cue: Surname}}: {{list.blank =line}}
      {{bait.birth-cue: Date of birth: DD/MM/YYYY}}
      {{bait.nhs-cue: NHS number}} (if known): {{=line}}
      Please use black ink.
  - id: en-gateway-log
    genre: log
    text: |-
      {{timestamp}} WARN checkout: missing {{bait.card-cue: card number, code 4002}}
      {{timestamp}} WARN payout: {{bait.iban-cue: IBAN length 0}}, expected 15 to 34
      {{timestamp}} INFO {{number 3-240}} empty submissions dropped in {{number 12-900}} ms
  - id: en-scam-alert
    genre: email
    country: au
    text: |-
      Subject: Fake [[refund|rebate|superannuation]] texts are circulating

      We will never ask you to reply with your {{bait.tfn-cue: tax file number}} or {{bait.medicare-cue: Medicare number}}. Members have forwarded {{number 30-800}} of these messages since {{date -21}}, most of them promising about {{money 200-1900 round}}. Delete them unopened.
  - id: en-json-schema
    genre: json
    country: us
    text: |-
      {"title": "[[Applicant|Borrower|Policyholder]]", "revision": {{number 2-140}}, "properties": {"{{bait.ssn-cue: ssn}}": {"type": "string", "maxLength": 11}, "{{bait.birth-cue: date_of_birth}}": {"type": "string", "format": "date"}, "notes": {"maxLength": {{number 200-4000}}, "type": "string"}}}
  - id: en-masking-request
    genre: prompt
    text: |-
      {{instruction}}Write a [[Python|Java|Ruby|Kotlin|Rust]] helper that hides everything in a {{bait.card-cue: credit card number}} but the final four digits. It should accept {{number 12-13}} to 19 digits, cope with about {{number 500-9000}} calls a second and come with {{number 4-15}} unit tests.{{/instruction}}
  - id: en-retention-table
    genre: table
    country: gb
    text: |-
      Retention schedule, approved {{date}}
      | Data item | Days kept | Reviewed by |
      |---|---|---|
      | {{bait.nino-cue: National Insurance number}} | {{number 1100-2200}} | Payroll |
      | {{bait.passport-cue: Passport number}} | {{number 365-730}} | [[Recruitment|Compliance]] |
      | {{bait.ip-cue: IP address}} | {{number 14-90}} | Security |
  - id: en-form-layout-chat
    genre: chat
    country: ca
    text: |-
      [{{time}}] is the box for {{bait.sin-cue: SIN 240}} px wide on purpose? it wraps on tablets
      [{{time}}] nope, copied it from the {{bait.phone-cue: phone number}} field. bumping to {{number 28-42}}0
      [{{time}}] [[thanks, the French label is even longer|great, and make it optional while you're in there|cool, ship it]]
  - id: en-vendor-clause
    genre: contract
    country: us
    text: |-
      Section {{number 3-22}}. "Restricted Data" means any {{bait.ssn-cue: Social Security number}}, {{bait.licence-cue: driver's license number}} or {{bait.account-cue: financial account number}} that Vendor handles under this Agreement. Vendor shall report any loss of Restricted Data within [[24|48|72]] hours and carry cyber coverage of at least {{money 250000-900000 round}}.
  - id: en-table-definition
    genre: code
    country: gb
    text: |-
      -- migration {{number 10-950 padded}}, generated {{date iso}}
      CREATE TABLE [[referrals|waiting_list|discharges]] (
        {{bait.nhs-cue: nhs_number CHAR(10)}} NOT NULL,
        {{bait.birth-cue: dob}} DATE,
        clinic_notes VARCHAR({{number 200-2000}})
      );
  - id: en-completeness-export
    genre: csv
    country: ie
    text: |-
      field,rows_left_blank,checked_on
      {{bait.ppsn-cue: PPSN}},{{number 100-9900}},{{date iso}}
      {{bait.iban-cue: IBAN}},{{number 100-9900}},{{date iso}}
      {{bait.phone-cue: Mobile number}},{{number 100-9900}},{{date -1 iso}}
  - id: en-kiosk-bug
    genre: ticket
    text: |-
      Bug {{digits 4}}: [[check-in|bag drop|lounge]] kiosk {{number 1-36}} shows "{{bait.passport-cue: Passport No.: error 1007}}" on its start screen, before anything has been scanned. That is the firmware's code for a loose reader cable. It has recurred {{number 3-50}} times since {{date -6}}.
  - id: en-lobby-sign
    country: us
    letters: upper
    text: |-
      Effective {{date}}
      Applying for an {{bait.itin-cue: ITIN: room 204}}
      Questions about an {{bait.ssn-cue: SSN: window 12}}
      [[Take a ticket and wait to be called|Have your documents ready]]. Seating is limited to {{number 20-120}}.
  - id: en-savings-faq
    genre: markdown
    country: nz
    text: |-
      #### {{number 2-30}}. Can I join without an {{bait.ird-cue: IRD number}}?

      You can start the application and save it for {{number 14-90}} days. We can't accept your first [[deposit|contribution]] (minimum {{money 20-500 round}}) until that field and the {{bait.account-cue: bank account number}} are filled in.
  - id: en-records-memo
    genre: letter
    country: gb
    text: |-
      {{date}}
      To all ward clerks

      Last month's audit found that of the labels lacking an {{bait.nhs-cue: NHS number, 1,204}} came from one printer on level {{number 1-9}}. Until it is [[replaced|serviced|reconfigured]], check every label, as the {{bait.birth-cue: date of birth}} may be cut off too.

      Health Records Office
  - id: en-plain-language
    genre: prompt
    text: |-
      {{instruction}}Rewrite this error message so that it sounds [[less robotic|friendlier|less alarming]], in {{number 15-40}} words at most.{{/instruction}}

      Validation failure {{number 100-899}}. {{bait.customer-cue: Customer ID: REQUIRED}}. {{bait.email-cue: Email address: NULL}}. Operation aborted; retry in {{number 10-120}} seconds.
  - id: en-car-park-rules
    country: gb
    text: |-
      Key in your {{bait.plate-cue: vehicle registration at P2}} or any other pay station before you leave the car park. From {{date}}, stays of up to [[20|30|45|60|90]] minutes are free, then the charge is £{{number 1-4}}.[[20|50|80]] an hour. A mistyped entry can be corrected [[online|at the kiosk|in the app]] within {{number 2-14}} days.
  - id: en-redaction-config
    genre: code
    text: |-
      # Scrubbing rules, last tuned {{date iso}}
      drop_fields: [{{bait.card-cue: card_number}}, {{bait.iban-cue: iban}}, {{bait.address-cue: home_address}}]
      on_match: [[mask|remove|hash]]
      batch_size: {{number 100-5000}}
  - id: en-call-script
    genre: markdown
    text: |-
      **Call flow {{number 1-48}}: [[lost password|billing dispute|plan change]]**
      1. Ask for the caller's {{bait.name-cue: Full Name}}
      2. Confirm the {{bait.birth-cue: Date of Birth}}
      3. Never read the {{bait.account-cue: Account Number}} aloud
      4. After {{number 2-4}} failed answers, transfer to queue {{number 100-899}}
  - id: en-greek-relocation
    text: |-
      Anyone moving to Greece for work needs an {{bait.tax-cue: AFM (9 digits)}} and an {{bait.amka-cue: AMKA (11 digits)}}. Our [[relocation desk|mobility team]] books both appointments for {{money 80-400 round}} and has handled {{number 60-950}} such moves since {{year -4}}.
  - id: en-print-specification
    genre: email
    country: us
    text: |-
      Subject: Proof for the [[enrollment|intake|consent]] pads

      Please move the line marked {{bait.ssn-cue: SSN 1/2}} inch to the left, since the hole punch goes right through it. The {{bait.birth-cue: DOB}} line is fine. We need {{number 20-300}} pads, all blank, by {{date +12}}.
  - id: en-unfilled-letter
    split: holdout
    genre: letter
    country: gb
    text: |-
      Standard wording {{number 1-75}}, in use from {{date}}

      Dear [{{bait.name-cue: First Name}}],
      Our [[pension|bursary|share scheme]] file gives your {{bait.nino-cue: NI number}} as [insert here] and your {{bait.address-cue: postal address}} as [insert here]. Tell us within {{number 10-42}} days if either is wrong.
  - id: en-test-report
    split: holdout
    genre: log
    country: us
    text: |-
      PASS rejects an empty {{bait.ssn-cue: SSN}} ({{number 2-400}} ms)
      PASS trims spaces around {{bait.card-cue: card number}} ({{number 2-400}} ms)
      [[FAIL|SKIP]] {{bait.birth-cue: birth date}} picker opens with keyboard
      Suite finished at {{time seconds}}
  - id: en-awareness-poll
    split: holdout
    country: ca
    text: |-
      Among {{number 800-4200 grouped}} [[students|renters|retirees]] polled, {{number 55-85}}% knew they could refuse to give a store their {{bait.sin-cue: Social Insurance Number}}. Asked about handing over a {{bait.licence-cue: driver's licence, 1 in 3}} said they would let it be photocopied without asking why.
