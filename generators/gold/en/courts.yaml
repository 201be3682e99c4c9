set: gold-en
family: courts
about: Claims, summonses, witness statements, police reports, powers of attorney, wills, lawyers' mail and fines.
lang: en
templates:
  - id: jury-summons
    genre: letter
    country: us
    text: |-
      SUMMONS FOR JURY SERVICE

      {{a.name middle-initial upper}}
      {{a.address lines}}

      You are ordered to report to the jury assembly room on {{weekday +35}}, {{date +35 long}}, at [[8:00|8:30]] a.m. Your juror number is {{a.customer-id}}. One postponement may be granted for [[illness or prepaid travel|caregiving duties or final exams]]. Firearms, pocketknives and aerosols are barred from the courthouse. Anyone who ignores this summons may be held in contempt and fined up to {{money 250-1500 round}}.

  - id: speeding-nomination
    genre: form
    country: gb
    text: |-
      Notice of Intended Prosecution: keeper's reply
      Vehicle {{keeper.plate}} was recorded at {{number 36-49}} mph in a 30 limit on {{date -9}}.
      Were you driving? No
      Who was? {{a.name reversed}}
      Their date of birth: {{a.birthdate}}
      Their driver number: {{a.licence}}
      Why they had the car: [[test drive before a sale|borrowed for a house move|collecting it for a service]]
      Signed: {{keeper.name initial}}

  - id: court-tomorrow
    genre: chat
    country: [au, nz]
    letters: lower
    text: |-
      {{a.given}}, the duty lawyer says be there by {{time round}} and bring [[the charge sheet|your references|proof of income]]. Her name's {{b.name}}, {{b.mobile}}
    people: { b: { gender: f } }

  - id: probate-update
    genre: email
    country: ie
    people: { dead: { age: 78-92 } }
    text: |-
      From: {{solicitor.name}} <{{solicitor.email}}>
      Subject: Estate of the late {{dead.name}}

      Dear {{a.title}} {{a.surname}},

      The Probate Office has [[at last|now]] issued the grant. Before I distribute the residue, Revenue needs a return for each beneficiary. I have your PPS number as {{a.ppsn}} and propose lodging an interim {{money 5000-40000 round}} to {{a.iban}}. Please ring me to confirm both, as we never act on emailed bank details alone.

      The balance must wait until the auctioneer has sold [[the cottage|the outfarm|the house contents]] and the nursing home account is cleared. I will then send estate accounts for your approval.

      Kind regards,
      {{solicitor.given}}

  - id: demand-letter-prompt
    genre: prompt
    country: au
    text: |-
      {{instruction}}Draft a letter of demand from me, {{a.name}}, to {{bait.surname-company/limited}}. Their [[tow truck|forklift|delivery van]] backed into my ute (rego {{a.plate}}) on {{date -40}} and the panel beater quoted {{money 1400-6800}}. Give them [[14|21]] days to pay before I file in the Magistrates Court, and keep it [[firm but civil|under a page]].{{/instruction}}

  - id: traffic-stop
    genre: log
    country: ca
    text: |-
      {{time seconds}} UNIT {{number 10-89}} traffic stop, [[grey pickup|blue hatchback|white minivan]], plate {{a.plate}}
      {{time seconds}} QUERY DL {{a.licence}}
      {{time seconds}} RETURN {{a.name reversed upper}} DOB {{a.birthdate iso}} status=SUSPENDED reason=[[unpaid fines|demerit points]]
      {{time seconds}} Roadside breath screen passed. Summons served, tow requested.
      {{time seconds}} CLEAR occurrence {{year short}}-{{digits 4}}

  - id: enduring-power
    genre: contract
    country: nz
    people: { a: { age: 66-85 } }
    text: |-
      Enduring power of attorney in relation to property

      1. I, {{a.name middle}}, of {{a.address}}, appoint my {{b: nephew/niece}} {{b.name}} as my attorney.
      2. This authority takes effect [[only if I become mentally incapable|immediately, and continues if I become mentally incapable]].
      3. My attorney must consult {{c.name}} before selling [[the bach|my shares|the orchard]], and may make gifts to whānau of no more than {{money 200-2000 round}} a year.
      4. My attorney must keep a record of every transaction and give my accountant a copy on request, and may recover out-of-pocket expenses but charge no fee.
      5. Any earlier power that I have given over my assets is revoked.

      Signed on {{date long}}, after its effects and implications were explained to me by an independent lawyer.

  - id: bundle-directions
    genre: markdown
    country: gb
    text: |-
      # Preparing a hearing bundle

      - Lodge one searchable PDF, no larger than {{number 20-90}} MB, at least [[three|five|seven]] clear days beforehand.
      - Paginate continuously and bookmark every exhibit.
      - Cite authorities neutrally, as in {{bait.legal-citation/uk-judgment}}, and sideline the passages relied on.
      - Leave out duplicates and any without-prejudice correspondence.

      Non-compliant bundles may be rejected, with costs. *Revised {{date}}.*

  - id: garnishment-filing
    genre: json
    country: us
    text: |-
      {"filing_id": "{{bait.technical-id/uuid}}", "type": "writ_of_garnishment", "creditor": "{{bait.surname-company/incorporated}}", "debtor": {"name": "{{a.name suffix}}", "ssn": "{{a.ssn}}", "last_known_address": "{{a.address}}"}, "judgment_entered": "{{date -75 iso}}", "balance": {{money 900-14000 machine}}, "clerk_note": "[[Unredacted identifier, return to filer|Proof of service missing|Exemption notice not attached]]"}

  - id: used-car-statement
    genre: prose
    country: gb
    people: { mechanic: { gender: m } }
    text: |-
      IN THE COUNTY COURT
      First witness statement of the Claimant, made on {{date long}}

      I, {{a.name middle}}, of {{a.address}}, will say as follows.

      1. I am a [[self-employed piano tuner|freelance photographer|peripatetic music teacher]] and I bring this claim against {{bait.surname-company/limited =dealer}} for the price of a second-hand car and the losses that flowed from buying it. Except where I say otherwise, these matters are within my own knowledge. The page references are to the exhibit served with this statement.

      2. On {{date -280 long}} I saw an advertisement for a diesel estate, registration {{a.plate}}. It promised one careful owner, a full service history and a recently replaced timing belt (page 1). I wanted it mainly for private use, but I also have to carry heavy equipment to outlying villages for work, so reliability mattered to me far more than appearance.

      3. I visited the forecourt the following afternoon and was shown round by {{seller.name}}, who introduced {{seller: himself/herself}} as the sales manager. I asked specifically about the belt, because a snapped one had ruined my previous engine. {{seller: He/She}} tapped the bonnet and said, "Done last month in our own workshop, you won't need to think about it for years." I was told that the stamped service book was locked in the safe and would be posted on.

      4. The test drive lasted about ten minutes, with the radio playing throughout. I noticed nothing untoward. I agreed a price of {{money 5500-9500 round}}, paid by bank transfer and drove home that evening. Nobody drew my attention to the words "trade sale, no warranty" on the reverse of the invoice, and I did not see them until this dispute arose. I have never dealt in vehicles.

      5. The service book did not arrive. Nineteen days after the purchase, while I was overtaking a lorry on the dual carriageway, there was a loud clatter and the engine cut out. The steering became very heavy. I managed to coast onto the verge, where I waited behind the barrier for nearly [[two|three]] hours until a recovery truck came. It was a frightening experience and I still avoid that stretch of road.

      6. The car was taken to an independent garage and stripped down by its proprietor, {{mechanic.name}}. His report is at pages 7 to 12. In short, he found that the belt was the original factory part, that it had perished and shed its teeth, and that the pistons had struck the valves. The bolts on the cover showed no sign of ever having been disturbed. He also retrieved a stored odometer reading some {{number 31-58}},000 miles higher than the figure on the dashboard. In his opinion a repair would be uneconomic.

      7. I rejected the car in writing the next morning, relying on the Consumer Rights Act 2015. I sent the message from {{a.email}}, the same address to which the dealership had sent my receipt, and I followed it with a signed-for letter. The Defence alleges that neither was received. The proof of delivery, bearing a signature, is at page 15.

      8. Having heard nothing for a fortnight, I went back to the showroom. {{seller.title}} {{seller.surname}} denied ever mentioning the belt and suggested that I had caused the damage by [[using the wrong fuel|driving through floodwater|ignoring a warning light]]. That is untrue, and the garage found nothing to support it. I was offered a small discount on another vehicle, which I declined, and was then asked to leave.

      9. I have tried to keep my losses down. I borrowed a neighbour's van whenever it was free and hired the cheapest available hatchback only for bookings that I could not rearrange. Even so, I had to cancel {{number 6-19}} appointments. The hire charges, recovery fee and inspection come to {{money 900-2200}}; the receipts and the relevant pages of my diary begin at page 18.

      10. The Defence also says that I should have had the car inspected before buying it. I did suggest bringing a friend who knows about engines, but I was told that another customer was coming at five o'clock with cash, and that every vehicle on the site had already passed a thorough workshop check. I took that assurance at face value.

      11. I proposed mediation twice before issuing proceedings, and {{=dealer}} answered neither invitation. The car remains on my driveway under a tarpaulin, declared off the road and available for collection. I ask the court to order a refund, my expenses and interest. Should the listing office need to reach me, my number is {{a.phone}}.

      I believe that the facts stated in this witness statement are true. I understand that proceedings for contempt of court may be brought against anyone who makes, or causes to be made, a false statement in a document verified by a statement of truth without an honest belief in its truth.

      Signed: {{a.name}}
      Prepared with the assistance of {{solicitor.name}}, solicitor

  - id: bag-theft
    genre: ticket
    country: ie
    people: { a: { origin: greek } }
    text: |-
      Garda incident {{digits 5}}: theft of personal property
      Injured party: {{a.name}}, {{a.mobile international}}
      Summary: Rucksack lifted [[from a luggage rack|at a bus shelter|from under a café table]] at about {{time}}. It held a laptop, {{money 40-300 round}} in notes and passport no. {{a.passport}}. {{a: He/She}} flies out on {{weekday +3}} and was given a stamped form to apply for a replacement.
      Action: Garda {{b.surname}} to canvass for CCTV.

  - id: overdue-infringements
    genre: csv
    country: nz
    text: |-
      notice,liable_person,licence_no,plate,offence,owing,stage
      {{digits 5}},"{{a.name reversed}}",{{a.licence}},{{a.plate}},[[No current warrant of fitness|Unlicensed vehicle]],{{money 150-400 round machine}},reminder sent
      {{digits 5}},"{{b.name reversed}}",{{b.licence}},{{b.plate}},[[Failed to give way|Used bus lane|Seatbelt not worn]],{{money 150-400 round machine}},[[lodged with court|paying weekly]]

  - id: adjournment-text
    genre: chat
    country: au
    text: |-
      {{a.given}}'s mention is adjourned to {{date +28}}. [[Bail continues|Same conditions]], so no dramas. Can you let {{b.given}} know?

  - id: subpoena-return
    genre: email
    country: us
    text: |-
      To: {{counsel.email}}
      Subject: Subpoena response, matter {{digits 4}}

      Attorney {{counsel.surname}}:

      Our records show that the [[review|listing|message]] at issue was posted from {{a.ip}} by a subscriber registered as {{a.name}}. We notified the subscriber, and no motion to quash was filed. Consistent with {{bait.legal-citation/us-reporter}}, we are withholding the contents of private communications. A notarized affidavit from our records custodian will follow by mail.

      {{b.name}}, Legal Compliance

  - id: cause-list
    genre: table
    country: au
    text: |-
      Civil list for {{weekday}} {{date long}}, Courtroom {{number 1-14}}
      Before Registrar {{registrar.surname}}

      | Time | Plaintiff | Defendant | Listed for |
      |---|---|---|---|
      | 9:30 | {{a.name reversed upper}} | {{bait.surname-company/limited}} | [[Directions|Pre-trial conference]] |
      | 10:15 | {{b.name reversed upper}} | {{c.name reversed upper}} | [[Dividing fence dispute|Application to set aside judgment|Examination of debtor]] |

  - id: codicil-prompt
    genre: prompt
    country: ca
    people: { a: { age: 62-85 }, c: { age: 19-38 } }
    text: |-
      {{instruction}}[[Put this codicil into plain language|Explain this clause like I'm not a lawyer]] and tell me whether the executor can write the cheque before the debts are settled.{{/instruction}}

      "I revoke paragraph {{number 3-12}} of my Will and in its place direct my Trustee, {{b.name}}, to pay {{money 5000-50000 round}} to my godchild {{c.name middle}}, born {{c.birthdate long}}, if {{c: he/she}} survives me by thirty days, failing which the legacy shall lapse into residue. In all other respects I, {{a.name}}, confirm my said Will."

  - id: means-statement
    genre: form
    country: gb
    text: |-
      Statement of means (hand to the usher before your case is called)
      Surname: {{a.surname upper}}
      Forename: {{a.given}}
      National Insurance no: {{a.nino}}
      Weekly take-home pay: {{money 260-640}}
      Dependants: {{number 0-3}}
      Other debts: [[rent arrears|council tax|catalogue and overdraft|none]]
      If fined, I can offer {{money 10-45 round}} a [[week|fortnight]] by standing order.

  - id: notary-identity
    genre: prose
    country: [ca, au, nz]
    text: |-
      I, {{notary.name}}, Notary Public, certify that {{a.name middle}} attended my office in {{town}} on {{date long}}, proved {{a: his/her}} identity by producing passport {{a.passport}}, and [[swore|affirmed]] the annexed affidavit for use in [[succession|adoption|land title]] proceedings overseas. The deponent appeared to understand its contents and to sign without duress. My seal is affixed below.

  - id: reception-note
    genre: ticket
    text: |-
      Reception, {{time}}: {{a.title}} {{a.surname}} called about [[the custody order|the eviction hearing|a missing exhibit]]. Try {{a.phone}}.

  - id: record-sealed
    split: holdout
    genre: letter
    country: us
    people: { a: { age: 23-55 } }
    text: |-
      Office of the Clerk, Records Division

      {{a.name}}
      {{a.address lines}}

      Your petition for expungement was granted {{date -14}}. The [[trespass|shoplifting|disorderly conduct]] arrest indexed under Social Security number {{a.ssn}} has been sealed, and agencies have [[45|60|90]] days to purge their files. Keep the enclosed certified copy somewhere safe: once the docket closes, we cannot retrieve it without a judge's permission.

  - id: work-licence-application
    split: holdout
    genre: email
    country: [au, nz]
    text: |-
      From: {{a.email}}
      Subject: Disqualification and my job

      Hi {{b.given}},

      The police prosecutor won't oppose, provided I drive only between home ({{a.address short}}) and the [[depot|quarry|packing shed]] on rostered shifts. Licence {{a.licence}} was surrendered at the counter on {{date -7}}. My foreman is happy to confirm that I'd be sacked otherwise. Anything else you want before we go in?

      Cheers,
      {{a.given}}

  - id: process-server-attempts
    split: holdout
    genre: log
    text: |-
      Service attempts on {{a.name}} at {{a.address}}
      {{date -6 iso}} Blinds drawn, [[dog barking|flyers piled on the step]], knocked twice.
      {{date -3 iso}} People next door think {{a: he/she}} works nights.
      {{date iso}} Respondent acknowledged being {{a.title}} {{a.surname}} [[but refused the envelope, so it was dropped at the threshold|and took the divorce papers without comment]].
      Server: {{b.name initial}}
