set: gold-en
family: health
about: Referrals, discharge notes, prescriptions, appointments, laboratories, dentists, pharmacies and carers.
lists:
  medicine:
    [
      atorvastatin 20 mg,
      amlodipine 5 mg,
      sertraline 50 mg,
      ramipril 10 mg,
      allopurinol 100 mg,
      pantoprazole 40 mg,
      candesartan 8 mg,
    ]
  test:
    [ferritin, thyroid function, lipid studies, coeliac serology, liver function, vitamin B12, urine culture]
templates:
  - id: hand-clinic-referral
    genre: letter
    country: gb
    people: { a: { age: 50-75 } }
    text: |-
      {{date long}}

      Dear Colleague,

      Re: {{a.name middle}}, DOB {{a.birthdate}}, NHS No. {{a.nhs}}
      {{a.address}}

      I would value your opinion on this [[retired joiner|keen gardener|piano teacher]], who has {{bait.eponym/disease: Dupuytren}}'s contracture of the [[left|right]] ring finger. It is now fixed at {{number 30-55}} degrees and {{a: he/she}} can no longer lay the palm flat or put on a glove. {{a.title}} {{a.surname}} understands that it can recur after surgery but would still like to discuss an operation.

      There is a firm cord running to the first joint, with puckering of the overlying skin. Sensation and circulation are normal. The history includes well-controlled type 2 diabetes, treated with metformin, and there are no known allergies.

      Yours faithfully,
      Dr {{gp.name initial}}

  - id: refill-ready
    genre: chat
    country: us
    text: |-
      {{a.given upper}}, your refill of {{list.medicine}} is ready. Copay {{money 4-45}}. We'll hold it until {{date +7 day-month}}.

  - id: pathology-request
    genre: form
    country: au
    text: |-
      PATHOLOGY REQUEST
      Family name: {{a.surname upper}}
      Given name: {{a.given}}
      Date of birth: {{a.birthdate numeric}}
      Medicare card no.: {{a.medicare}}
      Tests: full blood examination, {{list.test}}
      Clinical notes: [[tired for months, query cause|unexplained weight loss|annual review]]; family history of {{bait.eponym/disease: Hashimoto}}'s thyroiditis
      Fasting: [[yes|no]]. Bulk bill: yes.
      Requested {{date numeric}} by Dr {{gp.name}}

  - id: medical-card-renewal
    genre: email
    country: ie
    people: { a: { age: 72-84 }, b: { age: 42-50, family: a } }
    text: |-
      From: {{b.name}} <{{b.email}}>
      Subject: Medical card for my {{a: father/mother}}

      Hello,
      The chemist told us [[this morning|yesterday]] that the card has lapsed, though we posted the review form back on {{date -40 day-month}}. It is for {{a.name}}, born {{a.birthdate}}, PPSN {{a.ppsn}}. {{a: He/She}} is on {{number 5-11}} different tablets and the public health nurse calls twice a week, so we can't be left without it. The last bag of prescriptions came to {{money 45-79}}, which is a lot out of a pension. If the form has gone astray I can send it again with a fresh letter from the GP. Could somebody ring me on {{b.mobile}}?

      Thanks a million,
      {{b.given}}

  - id: simplify-radiology
    genre: prompt
    country: ca
    text: |-
      {{instruction}}Put this ultrasound report into everyday language and tell me whether I should [[stay off the ice|stop running|cancel my hiking trip]].{{/instruction}}

      Diagnostic Imaging Centre, {{date -3}}
      Patient: {{a.name reversed upper}}
      Born: {{a.birthdate iso}}
      Chart: {{a.customer-id}}
      Findings: {{number 3-6}} cm {{bait.eponym/disease: Baker}} cyst behind the [[left|right]] knee, with a small joint effusion. Deep veins compress normally. No evidence of rupture.

  - id: vaccination-export
    genre: csv
    country: gb
    people: { a: { age: 65-85 }, b: { age: 70-79 } }
    text: |-
      nhs_number,surname,forename,dob,vaccine,batch,site,given_on
      {{a.nhs compact}},{{a.surname upper}},{{a.given}},{{a.birthdate iso}},[[influenza|pneumococcal]],{{bait.check-digit/batch-number}},left deltoid,{{date iso}}
      {{b.nhs compact}},{{b.surname upper}},{{b.given}},{{b.birthdate iso}},[[shingles|hepatitis B]],{{letters 2}}{{digits 3}},right deltoid,{{date iso}}

  - id: cracked-tooth
    genre: chat
    country: nz
    letters: lower
    text: |-
      Kia ora, it's {{a.name}} here. Cracked a back tooth [[at rugby training|coming off my bike|at netball]] on {{weekday -2}} and it's throbbing like mad. Any chance the dentist could squeeze me in this arvo? Pretty sure ACC covers it. I'm on {{a.mobile}}, can be there in {{number 15-40}} mins

  - id: stroke-unit-discharge
    genre: letter
    country: gb
    people: { a: { age: 72-86 }, kin: { age: 42-52, family: a } }
    text: |-
      STROKE REHABILITATION UNIT: TRANSFER OF CARE

      Patient: {{a.name reversed}}
      NHS number: {{a.nhs}}
      Born: {{a.birthdate}}
      Discharged to: {{a.address}}
      Admitted {{date -23}}; discharged {{date}}

      Dear Dr {{gp.surname}},

      Your patient came to us after a neighbour found {{a: him/her}} on the [[kitchen|bathroom|bedroom]] floor with slurred speech and a weak left arm and leg. {{a: He/She}} had last been seen well the previous evening and was therefore outside the window for thrombolysis. Imaging confirmed an infarct in the territory of the right middle cerebral artery, with no haemorrhage. Ultrasound of the neck showed only minor plaque, but the ward monitor picked up atrial fibrillation on the second night, and we regard this as the likely source of the clot.

      Background
      Hypertension, osteoarthritis of both knees and a cataract operation in {{year -3}}. Before this illness {{a: he/she}} lived alone, needed no help with shopping or housework and walked without an aid. {{a: He/She}} gave up smoking decades ago and drinks very little. No drug allergies are recorded. A blood test on admission ruled out diabetes, and thyroid function was normal.

      Progress on the ward
      Swallowing was unsafe at first, so feeding was by nasogastric tube for {{number 4-7}} days. A chest infection, probably due to aspiration, settled with a course of [[co-amoxiclav|doxycycline]]. It was accompanied by a short spell of delirium, which has cleared completely. The speech and language therapists have since approved a soft, bite-sized diet with ordinary drinks, taken sitting upright. Weight has fallen by {{number 2-5}} kg since admission and the dietitian would like it checked monthly until it is steady.

      {{a.title}} {{a.surname}} has worked very hard in the gym. {{a: He/She}} now gets out of bed unaided, walks about {{number 20-45}} metres with a quad stick and manages stairs with a rail and one person standing by. Balance on the {{bait.eponym/method: Berg}} scale has improved to {{number 38-44}} out of 56. The hand remains clumsy, so buttons, jar lids and cutlery are still a frustration. There is also a mild tendency to overlook things on the left, which is worse when {{a: he/she}} is tired. Memory and reasoning were satisfactory on screening.

      Changes to medication
      Started: apixaban 5 mg twice daily, long term, after two weeks of aspirin, which has now finished.
      Started: bisoprolol 2.5 mg each morning, to control the heart rate.
      Increased: atorvastatin to 80 mg at night.
      Stopped: naproxen, because of the risk of bleeding, and zopiclone, because of the risk of falls.
      The hospital pharmacy has supplied a fortnight of everything, in bottles with easy-open caps, together with a large-print reminder chart and an anticoagulant alert card.

      Arrangements at home
      Our occupational therapist, {{therapist.name}}, visited the house last week. The bed has been brought downstairs, loose rugs have been taken up, and a commode, a perching stool and a pendant alarm have been delivered. Carers from the council's reablement service will call [[twice|three times]] a day for up to six weeks to help with washing, dressing and meals, after which a social worker will reassess. The community stroke team will make its first visit within three working days and will continue the arm exercises. Skin was intact on leaving the ward, and continence has been regained apart from some urgency at night.

      What we have discussed
      We have explained that {{a: he/she}} must not drive for now, and that the visual inattention will need formal assessment before this can be reconsidered. The news was understandably upsetting, as the car is how {{a: he/she}} gets to [[the allotment|choir practice|the bowls club]]. Mood has been low at times, though without thoughts of self-harm, and {{a: he/she}} would rather try a local support group than take an antidepressant. The family know that any new facial droop, limb weakness or difficulty speaking calls for an ambulance, as does a blow to the head while on the blood thinner.

      Actions for the surgery
      1. Please repeat the full blood count and kidney function in two weeks, and liver enzymes and lipids at three months.
      2. Please review blood pressure, which was {{number 132-146}}/{{number 74-86}} today, aiming for a systolic reading below 130 if this causes no dizziness on standing.
      3. Please ask about mood, sleep and shoulder pain at your next contact.

      An outpatient echocardiogram has been requested and we will chase the result ourselves before the clinic review in six weeks. With the patient's agreement, appointments should be arranged through {{a: his/her}} {{kin: son/daughter}}, {{kin.name}}, on {{kin.mobile}}, since using the telephone is still tiring.

      Yours sincerely,
      Dr {{consultant.name middle-initial}}
      Consultant in Stroke Medicine

  - id: rejected-rebate
    genre: ticket
    country: au
    people: { a: { origin: greek, age: 55-80 } }
    text: |-
      Front desk query {{digits 4}}: Medicare rebate knocked back
      {{a.name}} paid {{money 85-190}} for a long consult on {{date -6}} and nothing has come through. We had the surname misspelt; it should be {{a.surname}}. Sighted the actual card today and it reads {{a.medicare}}. {{clerk.given}}, can you resubmit [[before close|with tonight's batch]] and let {{a: him/her}} know on {{a.phone}}?

  - id: financial-responsibility
    genre: contract
    country: us
    people: { a: { gender: m, age: 45-64 } }
    text: |-
      ASSIGNMENT OF BENEFITS
      I, {{a.name suffix}} (Social Security number {{a.ssn}}, date of birth {{a.birthdate numeric}}), direct my health plan to pay {{bait.surname-company/incorporated}}, doing business as the Outpatient Surgery Center, for the [[hernia repair|knee arthroscopy|cataract extraction]] scheduled on {{date +12}}. I remain responsible for my deductible and coinsurance, and for any anesthesia charge that the plan denies. My share is currently estimated at {{money 400-2800}}. Balances unpaid after [[60|90]] days may be referred for collection.

  - id: fridge-excursion
    genre: log
    country: [gb, ie, nz]
    text: |-
      {{timestamp}} ALARM dispensary fridge {{number 1-4}} reading {{number 9-13}}.{{number 0-9}} C, permitted range 2-8 C
      {{timestamp}} INFO door sensor reports [[seal not closed|door ajar]]; buzzer sounding
      {{timestamp}} HOLD insulin pens, lot {{bait.check-digit/batch-number}}, quarantined pending manufacturer's stability advice
      {{timestamp}} INFO replacement stock requested under wholesaler order {{bait.check-digit/order-number}}

  - id: immunisation-record
    genre: json
    country: au
    people: { a: { age: 4-5 }, parent: { family: a, age: 28-42 } }
    text: |-
      {
        "encounter": "{{bait.technical-id/uuid}}",
        "child": { "name": "{{a.name}}", "dob": "{{a.birthdate iso}}", "medicare": "{{a.medicare compact}}" },
        "consentGivenBy": "{{parent.name}}",
        "antigens": ["diphtheria", "tetanus", "pertussis", "polio"],
        "administered": "{{date iso}}",
        "reaction": "[[none observed|slight redness at injection site|tearful, settled quickly]]"
      }

  - id: respite-notes
    genre: markdown
    country: [ca, nz]
    people: { a: { age: 78-92 } }
    text: |-
      # Looking after {{a.given}} while we're away

      - {{a.given}}'s pills are in the blister pack [[above the kettle|beside the toaster]]. The {{bait.eponym/disease: Alzheimer}}'s patch goes on a different spot each morning.
      - Hearing aids come out at bedtime.
      - If {{a: he/she}} gets restless around dusk, [[old photo albums|folding towels|a slow walk around the garden]] can help.
      - Spare key: {{neighbour.name}}, {{neighbour.address street}}.

      **Any fall, however small:** phone the nurse, {{nurse.given}} ({{nurse.mobile}}). We're home on {{date +9 day-month}}.

  - id: prior-authorization-appeal
    genre: prompt
    country: us
    text: |-
      {{instruction}}Draft a firm one-page appeal to my insurer. They denied [[a continuous glucose monitor|my migraine injections|a lumbar MRI]] on {{date -9}} as "not medically necessary," even though Dr. {{doctor.surname}} documented {{number 6-18}} months of cheaper treatments that didn't work. Ask for an expedited peer-to-peer review. Sign it {{a.name middle-initial}}, member ID {{a.customer-id}}, DOB {{a.birthdate numeric}}.{{/instruction}}

  - id: day-surgery-list
    genre: table
    country: au
    text: |-
      Day procedure unit, theatre {{number 1-6}}, {{date}}
      Order | Patient | Medicare | Procedure | Alerts
      1 | {{a.name reversed}} | {{a.medicare}} | [[gastroscopy|carpal tunnel release]] | [[latex allergy|diabetic, keep first]]
      2 | {{b.name reversed}} | {{b.medicare}} | [[wisdom teeth|excision of skin lesion]] | [[sleep apnoea|nil known]]
      Anaesthetist: Dr {{doctor.name initial}}

  - id: repeat-inhaler
    genre: chat
    country: gb
    text: |-
      Hi, could I have my [[blue|brown]] inhaler on repeat please? About {{number 2-6}} days left. {{a.name}}, NHS no {{a.nhs}}

  - id: warfarin-result
    genre: ticket
    country: gb
    people: { a: { age: 62-88 } }
    text: |-
      URGENT TASK for duty doctor, logged {{date numeric}} {{time}}
      Lab phoned through an INR of {{number 6-7}}.{{number 0-9}} on {{a.title}} {{a.name}} (NHS {{a.nhs}}). Was given [[clarithromycin|metronidazole|miconazole gel]] by the out-of-hours service last week. I tried {{a.landline}} and spoke to the live-in carer, {{carer.given}}, who reports [[some bruising on the shins|one brief nosebleed|no bleeding]]. Asked the carer to withhold tonight's warfarin until you have called.

  - id: telehealth-script
    genre: chat
    country: au
    text: |-
      Reception: Before the doctor joins, can I grab your Medicare number?
      {{a.given}}: Sure, {{a.medicare}}
      Reception: Ta. Is it just the script today?
      {{a.given}}: Yep, {{list.medicine}}. We're [[caravanning|working out bush|stuck interstate]] for another {{number 2-7}} weeks and I've nearly run out
      Reception: No worries, the eScript will go to {{a.email}}

  - id: orthodontic-recall
    genre: email
    country: ie
    people: { child: { age: 12-16, family: a }, a: { age: 38-54 } }
    text: |-
      To: {{a.email}}
      Subject: Braces coming off

      Dear {{a.title}} {{a.surname}},

      Good news: {{child.given}}'s bite has closed nicely and we can take the brackets off on {{date +21 long}} at {{time round}}. Allow an hour, as we will polish the enamel and scan for retainers at the same sitting. A balance of {{money 150-600 round}} is due on the day. We can give you a Med 2 form so that you can claim the tax back from Revenue.

      {{clerk.name}}
      Practice Manager

  - id: optometry-transfer
    split: holdout
    genre: email
    country: au
    text: |-
      From: {{optom.email}}
      Subject: Raised eye pressures, needs a slot this fortnight

      Morning all,
      Sending across {{a.name}} ({{a.birthdate numeric}}; Medicare {{a.medicare}}). A routine eye test gave {{number 26-31}} mmHg on the right and {{number 22-25}} on the left, with [[a notched disc rim|an early arcuate field defect]]. {{a: His/Her}} older [[brother|sister]] has glaucoma. The patient knows about the dilating drops and will line up a lift home.

      {{optom.name}}, optometrist

  - id: hearing-aid-repair
    split: holdout
    genre: form
    country: gb
    people: { a: { age: 58-90 } }
    text: |-
      Audiology postal repairs slip
      Wearer: {{a.name}}
      Birth date: {{a.birthdate}}
      Ten-digit NHS number: {{a.nhs}}
      Which ear? [[Left|Right|Both]]
      What has gone wrong? [[Whistles whenever I chew|Went through the washing machine|Tubing has hardened and split]]
      Packs of batteries wanted: {{number 1-6}}
      Send it back to: {{a.address}}

  - id: podiatry-dictation
    split: holdout
    genre: prose
    country: ca
    people: { a: { age: 52-80 } }
    text: |-
      Foot clinic dictation, {{date}}. Saw {{a.name}}, born {{a.birthdate long}}, about an ulcer {{number 6-18}} mm wide under the [[big toe|heel]] that began with [[stiff new winter boots|a burst blister]]. Pared the callus, packed the wound with alginate and fitted an offloading sandal. {{a.title}} {{a.surname}} cannot feel the monofilament on either sole, so I stressed nightly inspection with a mirror. Copy this to {{nurse.name}} in diabetes education.
