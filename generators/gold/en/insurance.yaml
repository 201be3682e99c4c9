set: gold-en
family: insurance
about: Motor, home, life, travel, health and pet cover in six countries, with quotes, claims, assessors, roadside help and renewals.
templates:
  - id: breakdown-chat
    genre: chat
    country: gb
    text: |-
      [{{time}}] Driver: I'm stuck in a lay-by, [[the clutch has gone|there's steam pouring out of the bonnet|I've put petrol in a diesel]].
      [{{time}}] Recovery: Hazards on, please, and wait well back on the verge. Name and reg?
      [{{time}}] Driver: {{a.name}}, {{a.plate}}
      [{{time}}] Recovery: Got you, membership {{a.customer-id}}. {{b.given}} is {{number 25-55}} minutes away with the flatbed and will ring {{a.mobile}} when {{b: he/she}} is close.

  - id: hospital-cover-transfer
    genre: form
    country: au
    text: |-
      APPLICATION TO TRANSFER HOSPITAL AND EXTRAS COVER
      Applicant: {{a.name reversed}}
      Date of birth: {{a.birthdate}}
      Medicare card no.: {{a.medicare}}
      Member number with previous fund: {{a.customer-id}}
      Tier: [[Bronze|Silver|Gold]], excess [[$250|$500|$750]]
      Claim the government rebate as a reduced premium? Yes
      Waiting periods already served will be recognised from {{date +7}}.

  - id: renewal-text
    genre: chat
    country: ie
    text: |-
      Hi {{a.given}}, cover on your car, {{a.plate}}, runs out on {{date +14}}. Your renewal is {{money 420-980}} after your no-claims bonus.

  - id: rear-end-notice
    genre: json
    country: us
    text: |-
      {
        "lossId": "{{bait.technical-id/uuid}}",
        "reportedAt": "{{timestamp}}",
        "insured": { "name": "{{a.name middle-initial}}", "dl": "{{a.licence}}", "tag": "{{a.plate}}" },
        "otherDriver": { "name": "{{b.name}}", "phone": "{{b.phone}}" },
        "narrative": "Rear-ended [[at a red light|on the off-ramp|in a drive-through lane]]; bumper cracked, trunk will not latch.",
        "deductible": [[250|500|1000]],
        "drivable": true
      }

  - id: vet-bill-appeal
    genre: prompt
    country: [gb, ie, au, nz]
    text: |-
      {{instruction}}Help me push back on this. The vet's notes show the symptoms began long after we took out the policy. Keep it firm and under [[150|200]] words.{{/instruction}}

      Dear {{a.title}} {{a.surname}},
      We are unable to reimburse the {{money 480-2100}} you claimed for your [[terrier|spaniel|dachshund]]'s treatment. Our reviewer, Dr {{v.surname}}, regards [[{{bait.eponym/disease: Cushing}}|{{bait.eponym/disease: Addison}}]]'s disease as pre-existing in this case, given the lethargy recorded at an earlier vaccination visit.

  - id: landslip-report
    genre: prose
    country: nz
    text: |-
      LOSS ADJUSTER'S SECOND REPORT
      Storm and landslip, claim {{digits 4}}

      Insured: {{a.name middle}}
      Customer number: {{a.customer-id}}
      Situation of risk: {{a.address}}

      Circumstances
      On the night of {{date -41 long}}, after roughly {{number 140-230}} mm of rain in a single day, the bank behind the house gave way. Saturated clay overtopped a timber retaining wall, pushed in the back of the garage and came to rest against the laundry. {{a.title}} {{a.surname}} was woken by the noise, switched off the mains and spent the night with neighbours. Nobody was hurt. The council placed a yellow placard on the dwelling the following afternoon, restricting entry to daylight hours, and that placard remains in force.

      The property
      This is a single-storey weatherboard bungalow on concrete piles, with a corrugated iron roof, built around {{number 1948-1972}} on a steep section. It has been well looked after. The wall was added by a previous owner; the council file holds a consent for it and a code compliance certificate. I saw no sign of rot in the poles, and the drain behind them appears to have been working until it was buried.

      Engineering advice
      I revisited the site on {{date -12 long}} with {{e.name}}, a geotechnical engineer. In {{e: his/her}} opinion the failure was shallow and was triggered by the rainfall alone, rather than by gradual creep or a leaking pipe. A tension crack runs about two metres above the headscarp, however, and more material is likely to come down within a year unless the slope is supported. {{e.surname}} recommends soil nails and mesh, a replacement wall and a cut-off drain along the upper boundary. Tarpaulins have been pegged over the bare face in the meantime.

      Damage to the buildings
      The garage is racked beyond economic repair and should be demolished. In the house itself, silty water soaked the laundry, the hallway and one bedroom. The particle board flooring has swollen, the underfloor insulation is sodden, and wall linings must be cut away to a height of one metre so that the framing can dry. A level survey found the piles within tolerance. The laundry ceiling tested positive for asbestos, which will need a licensed removalist before any other trade starts.

      Contents and vehicle
      A chest freezer, a washing machine, camping gear and several cartons of books were ruined. I have checked the schedule against photographs and bank statements and consider it honest, if anything understated. Carpets fall under the house policy. The insured's hatchback, registration {{a.plate}}, was crushed by the garage lintel and has been towed to the salvage yard; the motor team is treating it as a total loss and will settle separately at agreed value.

      Policy response
      Premiums were up to date and I have found no issue of non-disclosure. The statutory natural hazard cover responds first, both for the dwelling and for the land close to it, with our policy topping up the building loss. Land cover is limited by the value of the area lost, so it may fall short of the engineer's solution. I explained this at some length, as it came as an unwelcome surprise, and have suggested independent advice before any cash settlement is accepted.

      Repair costs and reserve
      Two builders priced the scope of works. The tender from {{bait.surname-company/limited}} is the lower, at {{money 68000-94000 round}} including GST, and allows properly for scaffolding, consent fees and carting spoil by hand where a digger cannot reach. I recommend accepting it and holding a reserve of {{money 120000-150000 round}} to take in contents, professional fees and rent. There is no prospect of recovery from a third party, since the land uphill is undisturbed bush.

      Outstanding matters
      The buried stormwater line has yet to be inspected by camera, and any breaks in it would add to the scope. A registered valuer must also measure and value the evacuated and inundated land. The bank holding the mortgage is noted as an interested party, so its agreement will be needed if the building claim is paid in cash instead of being managed through to completion. None of this need delay the demolition.

      Next steps
      The family is in a furnished rental, and repairs should take [[four|five|six]] months once consent is granted. Please extend the temporary accommodation benefit accordingly and release a progress payment of {{money 4000-9000 round}} to account {{a.account}}. Mail is not being collected from the house, so {{a.title}} {{a.surname}} asks that all correspondence go to {{a.email}}. I will report again when the engineer's drawings arrive.

      {{j.name initial}}, Chartered Loss Adjuster
      {{j.mobile}}

  - id: listed-drivers
    genre: csv
    country: ca
    people: { a: { age: 45-60 }, k: { age: 19-23, family: a } }
    text: |-
      driver,born,licence_no,plate,use,at_fault_claims
      "{{a.name reversed}}",{{a.birthdate iso}},{{a.licence}},{{a.plate}},principal,[[0|1]]
      "{{k.name reversed}}",{{k.birthdate iso}},{{k.licence}},{{a.plate}},occasional,0

  - id: ute-written-off
    genre: chat
    country: au
    letters: lower
    text: |-
      hey {{b.given}}, the assessor reckons the ute's a write-off after [[the hail|that roo|the flood]]. they're offering {{money 9000-24000 round}} less the excess. spoke to someone called {{c.name}}, can you ring {{c: him/her}} on {{c.phone}} and haggle? you're better at it

  - id: gp-report-request
    genre: letter
    country: gb
    text: |-
      Dear Dr {{d.surname}},

      Your patient {{a.name}} (born {{a.birthdate}}, NHS number {{a.nhs}}) has applied for life and critical illness cover and has consented to our seeking a medical report. Our underwriters are interested only in the episode of {{bait.eponym/disease: Bell}}'s palsy in {{year -3}} and any neurology referral that followed. Please do not send the full record, and leave out any predictive genetic test results and anything that identifies a relative. Your patient wishes to see the report first, so kindly hold it for 21 days to give {{a: him/her}} the chance. We will meet your fee of up to {{money 90-140 round}}.

      {{u.name initial}}
      Medical Underwriting

  - id: travel-benefits
    genre: markdown
    country: [gb, ie, au, nz]
    text: |-
      ### Travel cover for trips starting after {{date +20}}

      - **Cancellation:** prepaid fares and rooms, up to {{money 2000-8000 round}}
      - **Delayed baggage:** {{money 100-400 round}} for essentials once [[12|24]] hours have passed
      - **Not covered:** [[off-piste skiing|scuba diving without a guide|riding a scooter without a helmet]], or valuables left unattended

      Emergency assistance is provided by {{bait.surname-company/limited}} on the insurer's behalf. Keep every receipt.

  - id: death-benefit
    genre: contract
    country: us
    people: { a: { gender: m, age: 45-66 } }
    text: |-
      BENEFICIARY ENDORSEMENT. Effective {{date long}}, the owner and insured, {{a.name suffix}}, revokes all prior designations. The death benefit of ${{number 2-9}}50,000 shall be paid in one sum to {{b.name upper}}, SSN {{b.ssn}}, of {{b.address}}, provided that {{b: he/she}} survives the insured by thirty days, and otherwise to the insured's estate. This change is subject to the collateral assignment held by {{bait.surname-company/incorporated}} and to any outstanding policy loan.

  - id: gap-payment
    genre: ticket
    country: au
    people: { a: { origin: greek } }
    text: |-
      Ticket {{digits 4}}: anaesthetist's account rejected
      {{a.name}} rang about an unexpected {{money 280-940}} gap after {{a: his/her}} [[knee arthroscopy|cataract surgery|sinus operation]]. The claim bounced because we still held an expired Medicare card; the current one is {{a.medicare}}. Updated and resubmitted. {{a.given}} is on night shift this week, so email {{a.email}} rather than calling.

  - id: policy-portal-log
    genre: log
    country: [us, ca]
    text: |-
      {{timestamp}} INFO rater build={{bait.technical-id/commit-hash}} requote policyholder={{a.customer-id}} src={{a.ip}}
      {{timestamp}} INFO driving-record lookup dl={{a.licence compact}} convictions={{number 0-2}} at_fault=0
      {{timestamp}} WARN bind held: first premium {{money 90-310 machine}} declined, card={{a.card compact}}

  - id: named-driver
    genre: email
    country: ie
    text: |-
      From: {{a.name}} <{{a.email}}>
      Subject: Named driver for a fortnight

      Hello {{g.given}},
      I'm having my [[hip|shoulder|foot]] done on {{date +9 day-month}} and my neighbour {{b.name}} has offered to ferry me about in my own car. Could you put {{b: him/her}} on the policy? Full Irish licence, driver number {{b.licence}}, no penalty points, born {{b.birthdate}}. The new insurance disc never arrived, by the way.

      Thanks a million,
      {{a.given}}

  - id: income-protection
    genre: form
    country: au
    text: |-
      Income protection claim: payment details
      Life insured: {{a.title}} {{a.name upper}}
      Usual occupation: [[boilermaker|dental hygienist|tiler|pastry chef]]
      Last day worked: {{date -68}}
      Tax file number: {{a.tfn}} (without it, tax is withheld at the top rate)
      I authorise the insurer to obtain my Medicare claims history under card {{a.medicare}} and to speak to my treating GP, Dr {{d.name initial}}.

  - id: collision-statement
    genre: prompt
    country: ca
    text: |-
      {{instruction}}Turn these notes into a statement for my adjuster, without admitting fault. [[Black ice|Freezing rain|Whiteout]], I was doing about {{number 3-5}}0 km/h, and a pickup with plate {{b.plate}} slid through the stop sign into my passenger door. The driver was {{b.name}}, licence {{b.licence}}. A passerby saw everything and left {{w: his/her}} number, {{w.mobile}}.{{/instruction}}

  - id: windscreen-run
    genre: table
    country: nz
    text: |-
      Mobile glass run, {{date +1}}
      | Customer | Rego | Where | Job |
      |---|---|---|---|
      | {{a.name initial}} | {{a.plate}} | {{a.address short}} | stone chip, no excess |
      | {{b.name initial}} | {{b.plate}} | call {{b.mobile}} first | [[new windscreen, recalibrate camera|smashed quarter light|rear screen with demister]] |

  - id: roof-adjuster
    genre: chat
    country: us
    text: |-
      Adjuster {{b.name}} will inspect the [[roof|siding|basement]] at {{a.address short}} on {{weekday +2}}.

  - id: burglary-settlement
    genre: letter
    country: [gb, ie]
    text: |-
      {{a.title}} {{a.name}}
      {{a.address lines}}

      Dear {{a.title}} {{a.surname}},

      We were sorry to hear about the break-in on {{date -26 long}}. Your [[laptop and camera|watch and two rings|bicycles and power tools]] have been valued on a new-for-old basis, and {{money 900-4200}} is on its way to your account, {{a.iban}}. The locksmith has billed us directly. Should anything be recovered, it becomes our property, although you may buy it back. Please note that theft cover will continue only if key-operated locks are fitted to every ground-floor window by {{date +45 long}}, and that the claim will reduce your discount at the next renewal.

      {{c.name}}, Household Claims

  - id: sports-car-proposal
    split: holdout
    genre: form
    country: gb
    people: { a: { age: 35-66 } }
    text: |-
      Weekend sports car proposal
      Proposer: {{a.name}}
      Photocard licence: {{a.licence}}
      Registration mark: {{a.plate}}
      Kept overnight in: [[a locked brick garage|a barn|a rented lock-up]]
      Annual mileage limit: [[1,500|3,000|5,000]]
      Owners' club valuation: {{money 8000-46000 round}}
      Send the certificate to: {{a.email}}

  - id: rental-excess
    split: holdout
    genre: email
    country: [au, nz]
    text: |-
      From: {{a.email}}
      Subject: Campervan excess, booking {{bait.check-digit/order-number}}

      The hire company docked {{money 1500-4000 round}} from my bond after I clipped [[a low branch|a bollard|a gatepost]] with the awning. Doesn't my travel policy refund that? You wanted proof I was the authorised driver: my licence is {{a.licence}}, as shown on the agreement. The car I drove to the depot, rego {{a.plate}}, is my own and wasn't involved.

      Cheers,
      {{a.name}}

  - id: staged-crash-referral
    split: holdout
    genre: ticket
    country: us
    text: |-
      Special investigations referral {{digits 4}}
      Third sideswipe in {{number 7-16}} months for the sedan bearing plate {{a.plate}}, with identical scuffs in each photo set. Claimant {{a.name}} produced driver's license {{a.licence}} but twice skipped a recorded interview. The supposed eyewitness writes from {{w.email}}, which also appears on an earlier file. Freeze payment until Investigator {{i.surname}} has visited the body shop.
