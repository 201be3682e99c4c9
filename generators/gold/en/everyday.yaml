set: gold-en
family: everyday
about: Family, friends and neighbours, trips, weddings and christenings, clubs, small ads, lost property, car hire and notes to self.
templates:
  - id: headlights-on
    genre: chat
    country: us
    text: |-
      Whoever owns the [[silver minivan|green pickup|white sedan]] in row {{number 2-14}}, plate {{a.plate}}, your headlights are on!

  - id: stag-weekend
    genre: email
    country: ie
    people: { a: { gender: m, age: 27-38 }, groom: { gender: m, age: 27-38 } }
    text: |-
      From: {{a.name}} <{{a.email}}>
      Subject: The stag (say nothing to himself)

      Lads,
      The cottage is booked for {{date +40 day-month}} and there's [[kayaking|go-karting|clay pigeon shooting]] the morning after, God help us. It comes to {{money 140-260 round}} a head including the minibus. Fire it over to {{a.iban}} this week if ye can, as I'm badly out of pocket. {{groom.given}} still thinks he's going to a christening, so keep it that way.

      Sound,
      {{a.given}}

  - id: campervan-hire
    genre: contract
    country: nz
    text: |-
      CAMPERVAN HIRE TERMS
      1. {{bait.surname-company/limited}} hires out the [[two|four|six]]-berth van, rego {{a.plate}}, to {{a.name middle}} (driver licence {{a.licence}}) from {{date +3}} to {{date +15}}.
      2. A bond of {{money 1500-4000 round}} is held against card {{a.card}}.
      3. The hirer must not drive on beaches, ford rivers or camp where a council bylaw forbids it.
      4. The van comes back with the diesel topped up and the grey water emptied.
      5. Road user charges are worked out from the odometer on return, and any tolls or speed camera fines are passed on to the hirer.
      6. Windscreen chips and one puncture are covered. Damage to the roof or awning from low branches and car park barriers is not.

  - id: babysitter-notes
    genre: markdown
    country: gb
    people:
      {
        kid: { age: 3-6, family: mum },
        mum: { gender: f, age: 30-42 },
        sitter: { age: 18-24 },
        neighbour: { age: 62-80 },
      }
    text: |-
      # For {{sitter.given}}, {{date day-month}}

      - Tea is [[fish fingers|macaroni cheese|beans on toast]]. No pudding, whatever you're told.
      - Bath, two stories, landing light left on.
      - {{kid.given}}'s inhaler is in the bread bin (don't ask). If you have to ring 111: born {{kid.birthdate}}, NHS number {{kid.nhs}}.
      - We're on {{mum.mobile}}. {{neighbour.title}} {{neighbour.surname}} next door has a spare key.

  - id: visa-invitation
    genre: letter
    country: ca
    people: { host: { origin: greek, age: 30-42 }, guest: { gender: f, age: 60-75 } }
    text: |-
      {{date long}}

      To the visa officer:

      I am a Canadian citizen (passport {{host.passport}}) and am inviting my godmother, {{guest.name middle}}, born {{guest.birthdate long}}, to visit for {{number 3-8}} weeks so that she can [[attend my wedding|meet our newborn twins|see me graduate]]. She will have the spare bedroom at {{host.address}}, and I will cover her groceries, transit fares and travel insurance. She has a return ticket, and a garden and two elderly cats that she would never leave for longer.

      She helped to raise me, and we have not been in the same room for {{number 4-9}} years. Copies of my lease and recent pay stubs are enclosed. Should anything be missing, I can be reached during the day at {{host.phone}}.

      Respectfully,
      {{host.name}}

  - id: allotment-notice
    genre: prose
    country: gb
    text: |-
      ALLOTMENT SOCIETY NOTICE
      The bulk order of compost (no. {{bait.check-digit/order-number}}) arrives on {{date +6 day-month}}. Spare potatoes from the shared plot, both {{bait.eponym/word: Charlotte}} and {{bait.eponym/word: Desiree}}, are {{money 1-3}} a kilo at the trading hut, and manure is free if you bring your own barrow. Would whoever borrowed the [[strimmer|rotavator|long ladder]] kindly return it? No bonfires before dusk, please.

  - id: footy-registration
    genre: form
    country: au
    people: { kid: { age: 8-11, family: parent }, parent: { age: 32-48 } }
    text: |-
      JUNIOR FOOTY REGISTRATION {{year}}
      Player: {{kid.name reversed}}
      D.O.B.: {{kid.birthdate numeric}}
      Medicare no.: {{kid.medicare}}
      Ambulance cover: [[Yes|No]]
      Parent or carer: {{parent.name}}, {{parent.mobile}}
      Jumper size: [[8|10|12]] (mouthguard compulsory)
      I can help with: [[the sausage sizzle|goal umpiring|half-time oranges|the canteen roster]]

  - id: grandpa-toast
    genre: prompt
    country: us
    people: { a: { gender: m, age: 78-90 }, b: { gender: f, age: 75-88 } }
    text: |-
      {{instruction}}Help me write a [[three|four|five]]-minute toast for my grandpa, {{a.name suffix}}, who was born on {{a.birthdate long}}. He [[drove a school bus|ran a hardware store|repaired jukeboxes]] for {{number 26-41}} years, cheats at checkers, and has never once let Grandma {{b.given}} pump her own gas. Keep it warm and funny, and nothing so sappy that I can't get through it.{{/instruction}}

  - id: couch-pickup
    genre: chat
    country: au
    letters: lower
    text: |-
      {{a.given}}: Hey is the [[couch|bar fridge|trampoline]] still available? Would you take {{money 40-120 round}}
      {{b.given}}: Yeah go on then, pickup only but. We're at {{b.address short}}
      {{a.given}}: Legend, I'll borrow my mate's ute and swing by this arvo
      {{b.given}}: No worries, text {{b.mobile}} when you're out the front, the dog goes nuts at the doorbell

  - id: family-reunion
    genre: email
    country: us
    people:
      {
        a: { gender: f, age: 48-62 },
        aunt: { gender: f, age: 80-90 },
        cousin: { age: 35-55 },
        cook: { gender: m, age: 55-70 },
        teen: { age: 15-17 },
      }
    text: |-
      From: {{a.name}} <{{a.email}}>
      Date: {{date long}}
      Subject: Family reunion: please read to the end this time

      Hello, all you lovely people,

      It is really happening. After two years of arguing about mountains versus beach, I went ahead and put a deposit on the lakeside lodge, and we have it from {{date +70 long}} through {{date +73 long}}. So far {{number 38-64}} of you have said yes. I have been answering the same questions by text at all hours, so here is everything I know in one place.

      SLEEPING
      The main house has nine bedrooms, and those go to anyone over seventy or under two. Everybody else is in the cabins, which have bunks, screens and electricity but no plumbing. The bathhouse is a short walk downhill, so pack a flashlight and shoes you can find in the dark. Pillows and blankets are provided; sheets and towels are not. Aunt {{aunt.given}} gets the downstairs room with the porch, because of her hip, and I will not be taking appeals. If you snore, you know who you are, and the far cabin has a beautiful view.

      MONEY
      It works out to {{money 110-190 round}} per adult, and kids are free. That covers the lodge, the groceries, the canoes and a cleaning fee that I tried very hard to negotiate. Please mail me a check in the next three weeks. If this has been a tight year, tell me privately and come anyway. A couple of people have quietly chipped in extra for exactly that reason, and nobody will ever know who paid what.

      FOOD
      Each branch of the family cooks one supper and does the dishes after a different one. The kitchen has two ovens, a griddle and a coffee urn the size of a water heater. On the second night Uncle {{cook.given}} is smoking [[a brisket|ribs|two pork shoulders]], which means he will be up at four in the morning and would appreciate company, though not advice. We have three vegetarians, one shellfish allergy and a toddler who cannot be anywhere near peanuts, so label your casseroles. The nearest supermarket is forty minutes away and closes early. Whatever you forget, we will be doing without.

      GETTING THERE
      Do not trust your phone after the second bridge, because it will send you up a logging road. Stay on the pavement until you pass the bait shop, then turn left at the mailbox shaped like a trout. For those flying in, {{cousin.name}} has rented a twelve-seat van and will make two airport runs on the first day, one around noon and one after supper. Text your arrival time to {{cousin: him/her}} at {{cousin.mobile}}, and look for plate {{cousin.plate}} at the curb outside baggage claim. If you land at midnight, you are on your own, with our love.

      THINGS TO DO
      There will be horseshoes, a fishing derby and the usual cutthroat card game. The talent show is back by popular demand, with a strict limit of three minutes per act after what happened with the accordion. Children must wear life jackets on the dock, no matter how many swimming ribbons they have, and one grown-up will be on watch at all times. The group picture is on the last full day, right after breakfast, on the front steps. Wear something blue. It does not have to be the same blue. Dogs are welcome if they are leashed and have no history with skunks.

      WEATHER
      The owner warns me that it can turn cold and wet up there in any month, so bring a raincoat and one more sweater than seems reasonable. If it pours, we move into the boathouse, where there is a woodstove, a warped ping-pong table and a shelf of jigsaw puzzles with most of their pieces. We do not get our money back for rain, and we are going to have fun regardless.

      THE ALBUM
      This is the part I care about most. When we cleared out the farmhouse attic we found four shoeboxes of photographs, and almost none have anything written on the back. The people who can still tell us who is in them will all be sitting on one porch, and I do not know how many more chances we will get. {{teen.given}} has volunteered to scan everything and record the stories for a school project. If you have old snapshots, letters, recipe cards or home movies, bring them along, or send copies ahead to {{teen.email}}. Originals will go home with you, I promise. We are especially hoping that somebody has a picture of the orchard before the flood.

      One last request. We are not discussing politics, anyone's divorce, or who was supposed to get the grandfather clock. Offenders will be handed a dish towel.

      Checks, T-shirt sizes and complaints go to {{a.address}}. If you would rather talk, I am usually home after six at {{a.landline}}.

      I cannot wait to squeeze every one of you,
      {{a.given}}

  - id: ferry-lost-property
    genre: log
    country: [ie, gb]
    text: |-
      {{timestamp}} FOUND tag={{digits 4 =tag}} deck={{number 5-9}} item="[[canvas rucksack|waxed jacket|camera bag]]" near="[[reclining seats|soft play area|cafeteria tills]]"
      {{timestamp}} SEARCHED tag={{=tag}} contents="reading glasses, paperback ISBN {{bait.check-digit/isbn}}, passport {{a.passport compact}}"
      {{timestamp}} MATCHED tag={{=tag}} passenger="{{a.name reversed upper}}" action="paged twice, locked in purser's safe"

  - id: curling-spares
    genre: csv
    country: ca
    text: |-
      spare,member_no,position,phone,available_from,note
      {{a.name initial}},{{a.customer-id}},[[lead|second]],{{a.phone}},{{date +5 iso}},[[own broom|early draw only|needs a ride to the rink]]
      {{b.name initial}},{{b.customer-id}},[[vice|skip]],{{b.phone}},{{date +12 iso}},[[stick delivery|away for the bonspiel|sore knee so no sweeping]]

  - id: mum-finds-the-letter
    genre: chat
    country: gb
    people: { a: { age: 18-22 } }
    text: |-
      [{{time}}] {{a.given}}: mum is my national insurance letter still in the kitchen drawer? the [[pub|garden centre|cinema]] wants it before my first shift
      [{{time}}] Mum: Under the takeaway menus. {{a.nino}}. Write it down somewhere sensible this time
      [{{time}}] {{a.given}}: lifesaver x
      [{{time}}] Mum: Are you eating vegetables

  - id: tour-booking
    genre: json
    country: [au, nz]
    text: |-
      {
        "bookingId": "{{bait.technical-id/uuid}}",
        "trip": "[[Fiji island hopper|Vanuatu reef and volcano|Samoa by bike]]",
        "departs": "{{date +60 iso}}",
        "traveller": "{{a.name middle upper}}",
        "passport": "{{a.passport compact}}",
        "depositCard": "{{a.card compact}}",
        "requests": "Twin share with {{b.name}}, please. [[Gets seasick easily|No coriander|Bringing own snorkel]]."
      }

  - id: fence-reply
    genre: prompt
    country: [nz, au]
    text: |-
      {{instruction}}My neighbour left this in our letterbox. Draft a [[friendly but firm|short, polite]] reply saying we'll pay half of a plain paling fence and no more.{{/instruction}}

      Dear {{a.title}} {{a.surname}},
      Your chooks have been through my silverbeet again. I have had a quote from {{bait.surname-company/limited}} of {{money 3800-7600 round}} for a cedar fence with trellis, and I trust you will see your way to sharing it. Ring me on {{b.landline national}}.
      {{b.name middle-initial}}

  - id: piano-giveaway
    genre: prose
    country: [gb, ie, au, nz]
    text: |-
      Free upright piano, [[two sticky keys|needs tuning|stool included]]. Must go by {{date +9 day-month}}. Ask for {{a.given}} on {{a.phone}}.

  - id: wedding-seating
    genre: table
    country: ie
    text: |-
      Table {{number 3-18}}, [[beside the band|by the window|nearest the bar]] (draft of {{date numeric}})
      | Guest | Main course | Notes |
      |---|---|---|
      | {{a.title}} {{a.name}} | [[beef|turkey and ham]] | deaf in the left ear |
      | {{b.name}} | [[salmon|hake]] | coeliac, no gravy |
      | {{c.name}} | [[risotto|beef]] | keep well away from {{d.given}} after the row at the funeral |

  - id: campground-lost-item
    genre: ticket
    country: ca
    text: |-
      Campground desk, lost item #{{digits 4}}
      Reported by: {{a.name}} ({{a.email}})
      Left a [[hand-knit toque|tackle box|cedar paddle]] at site {{number 10-140}} on {{date -3}}. Says it was {{a: his/her}} grandfather's and is happy to pay for postage.
      Update {{date +1}}: turned up behind the woodshed, slightly chewed by a raccoon. {{a.surname}} has been told and will send a cheque.

  - id: tramping-intentions
    genre: chat
    country: nz
    text: |-
      Kia ora {{b.given}}, heading up to the hut with {{c.given}} tomorrow, back out on {{weekday +3}} by {{number 3-6}}pm. No reception past the swing bridge. The car will be at the road end, rego {{a.plate}}. We've got the locator beacon and heaps of [[scroggin|noodles|spare gas]], and we'll sit tight if the river's up. If you've heard nothing by the next morning, ring the police.

  - id: house-swap
    split: holdout
    genre: email
    country: [gb, ie]
    text: |-
      Sender: {{a.email}}
      Re: Our house swap

      Hello {{b.given}},
      Only {{number 9-24}} sleeps to go! Tell the taxi {{a.address}}; look for the [[yellow door|wonky gate|overgrown wisteria]]. The boiler sulks unless you press reset twice. Your building's concierge wanted my passport number ahead of arrival, so do pass on {{a.passport}}. Help yourselves to anything in the freezer.

      Happy packing,
      {{a.name}}

  - id: quilting-refund
    split: holdout
    genre: letter
    country: [us, ca]
    text: |-
      To the treasurer of the quilting guild

      Enclosed are my receipts, which come to {{money 35-160}}, for the [[batting and thread|backing fabric|rotary blades]] used on the raffle quilt. A direct deposit into account {{a.account}} would suit me best. Note too that I moved on {{date -21}}, so newsletters should now find me at {{a.address}}.

      Yours in stitches,
      {{a.name middle-initial}}

  - id: gap-year-memo
    split: holdout
    genre: markdown
    country: [au, nz]
    people: { a: { age: 19-26 }, b: { age: 45-65 } }
    text: |-
      **Open if my backpack gets nicked** (saved {{date}})

      * Passport: {{a.passport}}, photocopy inside the [[sleeping bag|guitar case|first aid pouch]]
      * Rainy-day savings, roughly {{money 600-2400 round}}, sit in account {{a.account}}
      * Mail is being redirected care of {{b.name}}, {{b.address}}
      * Breathe, find a hostel, eat something
