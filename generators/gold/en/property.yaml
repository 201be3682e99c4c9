set: gold-en
family: property
about: Tenancies, conveyancing, estate agents, strata and condominiums, repairs, short lets, utilities and planning in six countries.
templates:
  - id: rental-application
    genre: form
    country: ca
    text: |-
      RENTAL APPLICATION: [[basement suite|two-bedroom walk-up|laneway house]]
      Applicant: {{a.name reversed}}
      Born: {{a.birthdate}}
      SIN (optional, for the credit check): {{a.sin}}
      Driver's licence: {{a.licence}}
      Living now at: {{a.address}}
      Reason for moving: [[building sold|shorter commute|need room for a nursery]]
      Rent of {{money 1350-2600 round}} includes heat but not hydro. Snow clearing is up to the tenant.

  - id: boiler-text
    genre: chat
    country: gb
    text: |-
      Hi {{a.given}}, the boiler's [[lost pressure|cut out|leaking]] again at {{b.address street}}. Can the engineer ring me on {{b.mobile}}?

  - id: foreign-seller
    genre: email
    country: us
    people: { a: { origin: greek } }
    text: |-
      From: {{e.name}} <{{e.email}}>
      Subject: Withholding on your condo sale

      Dear {{a.title}} {{a.surname}},

      Because you are a nonresident seller, the buyer must hold back part of the price at closing. I have entered your ITIN, {{a.itin}}, on Form 8288-A. Once the lien release is recorded, we will wire the net proceeds to account {{a.account}}. If your actual gain is small, your accountant can apply for a withholding certificate, and the money will stay in escrow until the IRS responds. Please have the deed notarized by {{date +12}}, and return the original by courier, since the county recorder will not accept a scan.

      {{e.name}}
      Escrow Officer, {{bait.surname-company/incorporated}}

  - id: tenancy-registration
    genre: json
    country: ie
    text: |-
      {
        "submission": "{{bait.technical-id/uuid}}",
        "register": "Residential Tenancies Board",
        "dwelling": { "address": "{{a.address full}}", "furnished": [[true|false]], "ber": "[[B2|C1|C3|D1]]" },
        "tenant": { "name": "{{a.name}}", "ppsn": "{{a.ppsn compact}}" },
        "landlord": { "name": "{{b.name}}", "rentPaidTo": "{{b.iban compact}}" },
        "commenced": "{{date -14 iso}}",
        "monthlyRent": {{money 1100-2500 round machine}}
      }

  - id: bond-prompt
    genre: prompt
    country: au
    text: |-
      {{instruction}}My property manager wants a chunk of my bond. Help me push back, and point out that the damage was already on the entry condition report.{{/instruction}}

      "Hi {{a.given}}, at the final inspection of {{a.address short}} we found [[torn flyscreens|stained carpet in the lounge room|cracked tiles in the laundry]]. The owner is claiming {{money 280-900 round}}. Ring me on {{m.mobile}} if you disagree. {{m.name}}"

  - id: building-survey
    genre: letter
    country: gb
    text: |-
      BUILDING SURVEY

      Prepared for {{a.title}} {{a.name middle}}, {{a.address full}}
      The house you propose to buy was inspected on {{date -3 long}}, in dry weather after several days of rain.

      1. Overall opinion
      This is a late Victorian end-of-terrace house of solid brick under a pitched slate roof, with a single-storey kitchen addition at the rear. It is a reasonable purchase at the agreed price of {{money 240000-465000 round}}, provided that you accept the repairs described below. None is unusual for its age, but two should be costed before you exchange contracts. The seller, {{v.name}}, was present throughout and answered my questions readily. Fitted carpets and heavy furniture prevented me from seeing most of the floorboards.

      2. Roof and chimneys
      About {{number 12-30}} slates have slipped or are held by lead clips, which suggests that the original nails are rusting through. There is no underfelt, and daylight is visible from the loft in several places. Patching will do for now, although you should budget for a new covering within ten years. The shared stack leans slightly and its mortar has weathered badly; it needs repointing and fresh flashings. The rafters and purlins are sound. I found scattered woodworm holes but no fresh dust, so the attack appears to be an old one.

      3. Walls and movement
      A stepped crack runs from the corner of the bay window towards the ground, widening to roughly {{number 3-6}} millimetres. The subsoil is shrinkable clay, and a mature [[willow|sycamore|poplar]] stands close by on the neighbouring land. {{v.title}} {{v.surname}} told me that the crack has not changed since {{v: he/she}} moved in, yet it has plainly been filled at least once. This is the first matter that needs specialist advice. I have discussed it with {{e.name}}, a structural engineer, who can be reached on {{e.mobile}} and could visit next week. Tell your insurer what is found, as a history of subsidence may affect both the premium and the excess.

      4. Damp and timber
      My meter gave high readings along the flank wall of the dining room, where the paving outside has been laid above the damp-proof course and two airbricks are buried. The skirting is soft and the floor springs underfoot, so the joist ends may have rotted. This is the second urgent matter. Have a few boards lifted, lower the path and clear the vents before anyone persuades you to inject chemicals. Black mould in the bathroom is caused by ordinary condensation and should disappear once an extractor fan is fitted.

      5. Services
      The fuse board has rewirable fuses and some of the lighting circuits are not earthed. Ask an electrician for a condition report, and expect a partial rewire. The boiler was installed by {{bait.surname-company/limited}} in {{year -9}} and has been serviced annually. The incoming water pipe is lead and ought to be replaced. I lifted the inspection cover in the yard and the drain ran freely, though fine roots have entered at one joint. The textured coating on the bedroom ceilings may contain asbestos; it is harmless if left alone, but must be tested before it is sanded or drilled.

      6. Outside
      The cast-iron gutters drip at their joints and have stained the brickwork below. The sash windows retain their original glass and are worth overhauling, since most are merely painted shut. The garden wall bulges near the gate and could fall if children climb on it. I saw no Japanese knotweed within the boundaries or immediately beyond them.

      7. Warmth and fire safety
      The loft has only a thin, trampled layer of mineral wool, and topping it up is the cheapest improvement you can make. Leave a gap at the eaves so that the timbers can breathe. Solid walls lose heat quickly, so expect higher bills than in a modern home. The only smoke alarm had no battery; fit linked alarms on both floors, and a carbon monoxide detector beside the stove, before you sleep there.

      8. Points for your solicitor
      I am copying this report to {{s.name}} at {{s.email}}, as you asked. {{s: He/She}} should establish whether building control approved the removal of the chimney breast in the back bedroom, because I could not see what supports the masonry above. Please also have the title checked for a right of way along the side passage, which the neighbours use for their bins, and find out whether the street lies in a conservation area.

      9. Next steps
      Allow about {{money 14000-26000 round}} for the work that cannot wait, scaffolding included. Obtain written quotations first; they will give you firm ground for reopening the price with {{v.title}} {{v.surname}}. If anything here is unclear, telephone me on {{r.phone}} before you commit yourself.

      {{r.name initial}}
      Chartered Building Surveyor

  - id: towing-log
    genre: log
    country: us
    text: |-
      {{timestamp}} garage-gate fw={{bait.technical-id/four-part-version}} camera restarted
      {{timestamp}} entry plate="{{a.plate}}" resident="{{a.name upper}}" stall={{number 10-240}}
      {{timestamp}} violation reason="[[blocking dumpster enclosure|parked in fire lane|permit expired]]" action=warn
      {{timestamp}} courtesy text sent to {{a.mobile e164}}; tow after {{number 2-6}}h

  - id: flatmate-wanted
    genre: chat
    country: nz
    letters: lower
    people: { a: { age: 20-30 }, b: { age: 20-30 } }
    text: |-
      kia ora, {{a.given}}'s room at {{b.address street}} is free from {{date +14 day-month}}. {{money 180-290 round}} a week, heat pump, [[gets the morning sun|no mould|off-street park]]. flick me a text on {{b.mobile}}

  - id: right-to-rent
    genre: ticket
    country: gb
    text: |-
      Referencing #{{digits 4}}: waiting on guarantor
      {{a.name}} brought {{a: his/her}} passport ({{a.passport}}) into the branch, so right to rent is done. The payslips show NI number {{a.nino}}, but earnings fall just short of thirty times the monthly rent. {{g.title}} {{g.surname}} has offered to stand as guarantor. Keep the [[maisonette|bungalow|garden flat]] off the market until {{date +5}}.

  - id: open-home
    genre: prose
    country: nz
    text: |-
      Deadline sale, closing {{date +18}}. This [[weatherboard villa|brick and tile home|character bungalow]] sits on a freehold section of {{number 420-890}} square metres, a short stroll from {{bait.eponym/place: Victoria Square}}. Repiled, rewired and double glazed, it has {{number 3-4}} bedrooms, a log burner and a [[sleepout|north-facing deck|double carport]]. Rateable value {{money 590000-980000 round}}. The LIM and builder's report will be at the open home.

  - id: strata-levies
    genre: csv
    country: au
    text: |-
      lot,owner,owner_ref,admin_fund,capital_works,status
      {{number 1-9}},"{{a.name reversed}}",{{a.customer-id}},{{money 420-980 machine}},{{money 150-480 machine}},[[paid|payment plan]]
      {{number 10-36}},"{{b.name reversed}}",{{b.customer-id}},{{money 420-980 machine}},{{money 150-480 machine}},[[in arrears|disputes cladding levy]]

  - id: warranty-deed
    genre: contract
    country: us
    people: { a: { gender: m } }
    text: |-
      WARRANTY DEED. For valuable consideration, receipt of which is acknowledged, {{a.name suffix}}, [[a widower|an unmarried man]], Grantor, conveys and warrants to {{b.name middle-initial}}, Grantee, the real property commonly known as {{b.address full}}, together with all fixtures and appurtenances, subject to recorded easements, covenants and taxes not yet due. Grantor will forever defend the title against all lawful claims. Executed {{date long}} before {{n.name upper}}, Notary Public.

  - id: booking-deposit
    genre: letter
    country: ie
    text: |-
      {{a.name}}
      {{a.address lines}}

      Dear {{a.given}},

      I am sorry to say that the vendors have withdrawn the cottage from sale, as [[probate has stalled|the septic tank lies outside the folio|the extension never had planning permission]]. Since no contracts were signed, the auctioneer is returning your booking deposit of {{money 5000-12000 round}} to {{a.iban}}. Your loan approval stands until {{date +95}}.

      Yours sincerely,
      {{s.name initial}}, Solicitor

  - id: condo-minutes
    genre: markdown
    country: ca
    text: |-
      ### Condo board, {{date long}}

      - **Parkade:** {{bait.surname-company/limited}} quoted {{money 38000-92000 round}} to replace the membrane. {{a.surname}} moved to draw on the reserve fund; {{b.surname}} seconded. Carried.
      - **Frozen pipe:** {{c.name}} asked us to waive the deductible. Deferred until the plumber reports.
      - **Eavestroughs:** neighbours can send photos of ice damming to {{a.email}}.

  - id: meter-reading
    genre: chat
    text: |-
      Moved out today. Final meter reading is {{number 2100-9800}}, customer no. {{a.customer-id}}. Last bill to {{a.email}} please.

  - id: fence-prompt
    genre: prompt
    country: nz
    text: |-
      {{instruction}}Draft a notice under the Fencing Act to my neighbour {{a.name}} of {{a.address}}. The boundary fence [[blew over in a southerly|has rotted at the posts|collapsed under the ivy]] and I'd like {{a: him/her}} to pay half of a {{money 2200-5800 round}} quote for timber palings. Keep it friendly, mention the 21 days for a cross-notice, and sign it {{b.name}}.{{/instruction}}

  - id: holiday-let-statement
    genre: table
    country: [au, nz]
    text: |-
      Owner statement for {{o.name}}, {{month -1}}

      | Guest | Nights | Payout | Housekeeping note |
      |---|---|---|---|
      | {{a.name initial}} | {{number 2-4}} | {{money 340-780}} | [[Barbecue left greasy|Sand in the spa|Spotless]] |
      | {{b.name initial}} | {{number 5-9}} | {{money 900-1900}} | [[Two beach towels missing|Lockbox jammed|Late checkout]] |

      Earnings, less linen hire and commission, go to your account {{o.account}}.

  - id: planning-objection
    genre: email
    country: [gb, ie]
    text: |-
      To: {{p.email}}
      Subject: Objection to [[proposed block of flats|guesthouse extension|infill housing scheme]]

      Dear {{p.title}} {{p.surname}},

      I live at {{a.address short}}, directly behind the site. The drawings omit my kitchen window, which would be overlooked from barely {{number 6-11}} metres away, and the daylight study by {{bait.surname-company/limited}} relies on a hedge that was removed last year. The applicant also says that parking is plentiful, yet the count was taken at midday, when most of us are at work; by evening the cars are on the pavement and the bin lorry cannot turn. Nothing is said about where rainwater will go, although the lane already floods. Would you come and see for yourself before making a recommendation?

      {{a.name}}

  - id: super-note
    genre: chat
    country: us
    text: |-
      {{a.surname}} on the [[third|fifth|top]] floor says the radiator is banging again. Call {{a: him/her}} before you go up: {{a.phone}}

  - id: serviced-apartment
    split: holdout
    genre: form
    text: |-
      Serviced apartments: arrival card
      Lead occupant: {{a.name reversed upper}}
      Travel document: passport {{a.passport}}
      Loyalty membership: {{a.customer-id}}
      Reachable during stay on {{a.mobile international}}
      Departing: {{date +24}}
      Requests: [[quiet side, away from the street|extra desk and lamp|feather-free bedding]]
      A lost key fob is charged at {{money 25-70 round}}.

  - id: burst-main
    split: holdout
    genre: ticket
    text: |-
      Water network fault, logged {{time}}
      Caller {{a.name}} (customer {{a.customer-id}}) reports [[brown, gritty water|barely a trickle upstairs|water bubbling through the driveway]] at {{a.address}}. A valve crew from {{bait.surname-company/limited}} is isolating the main. Bottled water promised within {{number 2-5}} hours. Once flushing ends, call {{a: him/her}} back: {{a.phone}}.

  - id: lodger-agreement
    split: holdout
    genre: contract
    country: [gb, ie]
    text: |-
      {{h.name}} ("the Householder") lets {{a.name}} ("the Lodger") occupy the furnished [[attic|back|box]] room for {{money 110-190 round}} weekly, with shared use of the cooker, fridge and washing machine. No tenancy arises. Overnight visitors need prior agreement, and either side may end this arrangement on {{number 3-6}} weeks' notice. In an emergency the Householder should phone {{k.name}}, {{k.phone}}.
