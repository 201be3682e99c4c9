set: gold-en
family: schools
about: Nurseries, schools, tutoring and universities, with enrolment, absence, trips, marks, fees, grants, parents' chats and e-learning.
lists:
  subject:
    [
      Organic Chemistry,
      Microeconomics,
      Linear Algebra,
      Medieval History,
      Cell Biology,
      Social Psychology,
      Fluid Mechanics,
    ]
templates:
  - id: reception-admission
    genre: form
    country: gb
    people: { child: { age: 4-4 }, parent: { family: child, age: 26-43 } }
    text: |-
      RECEPTION CLASS ADMISSION FORM
      Child's legal name: {{child.name middle}}
      Date of birth: {{child.birthdate}}
      NHS number: {{child.nhs}}
      Home address: {{child.address}}
      Parent or carer: {{parent.title}} {{parent.name}}
      National Insurance number (for the free school meals check): {{parent.nino}}
      Dietary needs: [[none|vegetarian|no egg|coeliac, strictly gluten free]]
      Breakfast club: [[every day|Mondays only|not needed]]

  - id: late-pickup-text
    genre: chat
    letters: lower
    people: { kid: { age: 5-9 }, b: { age: 28-45 } }
    text: |-
      {{b.given}} can you grab {{kid.given}} from [[choir|chess club|band practice|swimming]]? stuck in traffic, {{number 15-45}} mins away

  - id: aid-verification
    genre: letter
    country: us
    people: { s: { age: 18-21 }, dad: { family: s, gender: m, age: 44-60 } }
    text: |-
      Office of Financial Aid
      {{date long}}

      {{s.name middle-initial}}
      {{s.address lines}}

      Dear {{s.given}},

      Your FAFSA was selected for verification. It lists your SSN as {{s.ssn}}, which we have confirmed, but we could not retrieve a tax transcript for your father, {{dad.name suffix}}, under ITIN {{dad.itin}}. Upload a signed copy of his return by {{date +21 long}}. Until then your {{bait.eponym/word: Pell}} Grant of {{money 1200-3600 round}} cannot be disbursed, though your [[meal plan|dorm assignment|class schedule]] is unaffected.

  - id: recommendation-prompt
    genre: prompt
    people: { s: { age: 17-18, origin: greek } }
    text: |-
      {{instruction}}Draft a scholarship reference for my student {{s.name}} from these notes. Keep it to [[one page|three paragraphs|350 words]] and don't gush.{{/instruction}}

      - top of a class of {{number 22-34}} in [[physics|economics|geography]]
      - started a lunchtime homework club for younger kids
      - missed {{number 3-7}} weeks after [[knee surgery|a house fire]] and caught up unaided
      - {{s.given}}'s weak spot: rewrites everything, so hands it in at the last minute

  - id: camp-medical
    genre: form
    country: au
    people: { kid: { age: 10-12 }, p: { family: kid, age: 34-50 } }
    text: |-
      Year [[5|6]] bush camp: consent and medical details
      Student: {{kid.name reversed}}, born {{kid.birthdate}}
      Medicare: {{kid.medicare}}
      Swimming ability: [[weak, needs a buoyancy vest|can manage 25 metres|confident in open water]]
      Staff should know: [[asthma puffer in backpack|sleepwalks occasionally|gets carsick]]
      I, {{p.name}}, authorise the teacher in charge to call an ambulance if I can't be reached on {{p.mobile}}.

  - id: proctoring-events
    genre: log
    people: { s: { age: 18-26 } }
    text: |-
      {{timestamp}} exam-browser/{{bait.technical-id/four-part-version}} launch course="{{list.subject}}" user={{s.email}} remote={{s.ip}}
      {{timestamp}} photo check passed name="{{s.name upper}}" student_no={{s.customer-id}}
      {{timestamp}} flag raised: [[second monitor detected|face out of frame|background voices]] ({{number 4-50}}s)
      {{timestamp}} attempt queued for human review

  - id: grant-appeal
    genre: email
    country: ie
    people: { s: { age: 18-23 } }
    text: |-
      From: {{s.name}} <{{s.email}}>
      Subject: SUSI grant, wrong rate awarded

      A chara,
      I was given the adjacent rate, but the college is {{number 42-95}} km from my home at {{s.address short}} and [[the first bus gets in after lectures start|I'm paying for digs five nights a week]]. Could someone measure the route again? My PPSN is {{s.ppsn}}, and any arrears can go to {{s.iban}}.

      Le meas,
      {{s.given}}

  - id: booklist-notice
    genre: markdown
    text: |-
      ### {{list.subject}}: required reading
      - Buy the [[third|fourth|sixth]] edition of the course textbook (ISBN {{bait.check-digit/isbn}}). Earlier editions number the exercises differently.
      - The library holds {{number 4-18}} copies on [[two-hour|overnight]] loan.
      - Skim chapter {{number 1-3}} before the first tutorial; second-hand copies are fine, as no access code is needed.

  - id: unpaid-teaching-assistant
    genre: ticket
    country: ca
    people: { s: { age: 23-30 } }
    text: |-
      Graduate Studies request {{digits 4}}: stipend not released
      {{s.name}} has been marking assignments for {{list.subject}} since {{date -35}} without pay. The award record was missing {{s: his/her}} SIN, now supplied as {{s.sin}}. Please issue an off-cycle cheque for {{money 900-2600}} and lift the tuition hold so {{s: he/she}} can [[register for next term|order a transcript]].
      Assigned to: {{clerk.name initial}}

  - id: student-loan-chat
    genre: chat
    country: nz
    people: { s: { age: 18-24 } }
    text: |-
      [{{time}}] {{agent.given}}: Kia ora, you're through to student finance. Who am I chatting with?
      [{{time}}] {{s.given}}: {{s.name}}. My living costs haven't come through and the [[hall|flat]] rent is due
      [{{time}}] {{agent.given}}: StudyLink can't finalise the loan without your IRD number. Have you got it handy?
      [{{time}}] {{s.given}}: Yep, {{s.ird}}
      [{{time}}] {{agent.given}}: Ka pai. You're enrolled in enough papers, so expect {{number 2-5}} weeks' back pay.

  - id: exclusion-review
    genre: prose
    country: gb
    people:
      pupil: { age: 13-14 }
      mum: { family: pupil, gender: f, age: 36-50 }
      head: { age: 42-62 }
      chair: { age: 45-70 }
    text: |-
      GOVERNORS' DISCIPLINE PANEL
      Confidential record of a meeting to review a permanent exclusion

      Pupil: {{pupil.name}}, Year 9, born {{pupil.birthdate}}
      In the chair: {{chair.title}} {{chair.name}}, sitting with two parent governors

      1. Preliminaries
      The chair explained that the panel could either decline to reinstate or direct reinstatement, and that disputed facts would be decided on the balance of probabilities. No governor had taught the pupil or discussed the matter beforehand. The bundle, running to {{number 48-130}} pages, had been circulated five school days in advance. The pupil's mother, {{mum.name}}, confirmed that she had received it and was content to proceed without a representative.

      2. The school's case
      The headteacher, {{head.name}}, said that the fire alarm had been set off deliberately during [[a mock examination|a whole-school assembly|an inspection visit]]. Some {{number 7-9}}00 children were evacuated to the tennis courts, and a younger boy sprained his wrist on the stairs. Corridor footage showed the pupil striking the call point and running towards the [[science|music|technology]] block. This followed two suspensions in the same year, one for swearing at a lunchtime supervisor and one for climbing the perimeter fence. Detentions, a report card and a change of tutor group had all been tried. In the headteacher's view, staff could no longer guarantee the safety of others.

      3. The family's case
      The mother did not dispute what the footage showed and apologised for the injury. She said that her {{pupil: son/daughter}} had been diagnosed with {{bait.eponym/disease: Tourette}} syndrome at primary school and that a group of classmates had been imitating {{pupil: his/her}} tics for months. The family had raised this in writing on [[three|four|five]] occasions and received one reply. On the morning in question a supply teacher, who had not been shown the support plan, refused to honour {{pupil: his/her}} time-out pass. The mother believed that the alarm was a panicked attempt to get out of the building rather than a prank.
      Invited to speak, {{pupil.given}} read a short statement. It said that {{pupil: he/she}} felt ashamed, missed [[art lessons|the drama club|basketball training]] and wanted a chance to put things right with the boy who was hurt.

      4. Questions from governors
      Asked when the support plan was last reviewed, the special needs coordinator, {{senco.name}}, accepted that the review was {{number 4-11}} months overdue. A referral to the educational psychologist had been drafted but never sent. Governors asked why the bullying log contained no entry matching the mother's complaints, and were told that they had been filed as friendship issues. They also asked whether a managed move or a short placement in alternative provision had been explored. The headteacher replied that one neighbouring school had been telephoned and was full. Work had been sent home for the first week only, and none of it had been marked.
      The local authority's representative added that the nearest pupil referral unit was two bus rides away and had a waiting list. In comparable cases elsewhere in the borough, schools had usually imposed a short suspension and arranged a visit from the fire service.

      5. Deliberation
      Both parties withdrew together, leaving the clerk to advise on procedure. The panel found that the incident was a serious breach of the behaviour policy and had merited a firm sanction. It was not persuaded, however, that exclusion had been a last resort. Reasonable adjustments which the school itself had promised were not in place that day, and too little weight had been given to the provocation. Members noted that attendance had stood at {{number 91-97}} per cent and that several subject teachers had written warmly about the pupil's effort. One governor remained uneasy about the message that a return would send to staff, and asked for this to be minuted.

      6. Decision
      By two votes to one, the panel directed reinstatement. A reintegration meeting will be held before the first day back, with a named mentor and a quiet room agreed in writing. A restorative conversation will be offered to the injured child, provided that his parents consent. Cover staff must in future receive a summary of support plans with the register. The leadership team is to audit the bullying log and report to the full governing body next term.

      7. Notification
      The outcome will be given by telephone this afternoon on {{mum.mobile}}, and the reasoned letter posted to the family at {{mum.address street}}. A copy goes to the local authority's inclusion officer and another will be kept on the pupil's file. Corrections to this record should reach the clerk, {{clerk.name initial}}, at {{clerk.email}} within {{number 5-10}} working days.

  - id: exchange-manifest
    genre: csv
    country: [ca, ie, gb]
    people: { a: { age: 15-17 }, b: { age: 15-17 } }
    text: |-
      student,passport,born,host_family_notes,deposit
      "{{a.name reversed upper}}",{{a.passport compact}},{{a.birthdate iso}},[[allergic to cats|vegetarian|happy to share a room]],paid
      "{{b.name reversed upper}}",{{b.passport compact}},{{b.birthdate iso}},[[no pork|beginner in French|carries an inhaler]],[[paid|overdue|waived]]

  - id: visiting-scholar-record
    genre: json
    country: us
    people: { s: { age: 24-36 } }
    text: |-
      {"recordId":"{{bait.technical-id/uuid}}","scholar":{"familyName":"{{s.surname}}","givenName":"{{s.given}}","passportNumber":"{{s.passport compact}}","itin":"{{s.itin}}"},"fellowship":{"field":"{{list.subject}}","monthlyStipend":{{money 1800-3900 machine}},"treatyExemption":[[true|false]]},"orientation":"[[completed|scheduled|waived]]","arrival":"{{date +20 iso}}"}

  - id: roll-call-alert
    genre: chat
    country: [nz, au]
    people: { kid: { age: 12-17 } }
    text: |-
      {{kid.name}} ({{number 8-11}}{{chars 1 BCGKRW}}) was marked absent in period {{number 1-5}} today. Reply with a reason to update the roll.

  - id: creche-terms
    genre: contract
    country: ie
    people: { kid: { age: 2-3 }, p: { family: kid, age: 27-42 }, aunt: { gender: f } }
    text: |-
      1. {{bait.surname-company/limited}} ("the Crèche") will keep a [[full-time|three-day|mornings-only]] place for {{kid.name}} from {{date +30}}.
      2. {{p.name}} ("the Parent") will pay {{money 520-1150 round}} monthly in advance, net of any National Childcare Scheme subsidy, and authorises the Crèche to charge card {{p.card}}.
      3. Fees remain due during illness, family holidays and closures for a red weather warning.
      4. A child who has been vomiting must stay at home for 48 hours.
      5. Apart from the Parent, only the child's aunt, {{aunt.name}} ({{aunt.phone}}), may collect {{kid: him/her}}.

  - id: help-debt-request
    genre: email
    country: au
    people: { s: { age: 18-30 } }
    text: |-
      From: {{s.email}}
      To: {{clerk.email}}
      Subject: HECS-HELP form bounced

      Hi {{clerk.given}},
      The portal keeps rejecting my tax file number ({{s.tfn}}), probably because [[the ATO doesn't have my middle name|I mistyped it when I enrolled]]. Census date is {{date +6 day-month}} and there's no way I can pay {{money 1100-4800}} upfront. Can you stop my units being cancelled while it's sorted?

      Cheers,
      {{s.name}}
      Student no. {{s.customer-id}}

  - id: gradebook-extract
    genre: table
    country: [us, ca]
    people: { a: { age: 15-16 }, b: { age: 15-16 }, c: { age: 15-16 } }
    text: |-
      Grade 10 [[Biology|Geometry|Civics]], {{t.title}} {{t.surname}}'s section
      | Student | Midterm | Project | Comment |
      |---|---|---|---|
      | {{a.name reversed}} | {{number 82-99}}% | A | [[Ready for enrichment|Leads discussions well]] |
      | {{b.name reversed}} | {{number 65-79}}% | B | [[Rushes through quizzes|Steady improvement]] |
      | {{c.name reversed}} | {{number 41-58}}% | Missing | Call home |

  - id: teacher-email-prompt
    genre: prompt
    country: nz
    people: { kid: { age: 6-9 }, p: { family: kid, age: 30-46 } }
    text: |-
      {{instruction}}Help me write to {{t.title}} {{t.surname}}, the teacher in Room {{number 2-19}}. {{kid.given}} has brought home the same reading book for {{number 3-6}} weeks and now [[hides it under the bed|cries at drop-off|says school is boring]]. I'd like a quick kōrero after the bell, without sounding pushy. Sign it {{p.name}} and add my cell, {{p.mobile}}.{{/instruction}}

  - id: tutoring-receipt
    genre: letter
    country: ca
    people: { kid: { age: 11-16 }, p: { family: kid, age: 38-54 } }
    text: |-
      {{bait.surname-company/limited}} | Tutoring Centre
      Receipt for order {{bait.check-digit/order-number}}

      Dear {{p.title}} {{p.surname}},
      We received your e-transfer of {{money 240-680 round}} for {{number 6-10}} hours of [[French immersion support|math tutoring|essay coaching]]. {{kid.given}} will keep working with {{tutor.name}}, who can be texted at {{tutor.mobile}} if a session has to move. Unused hours expire on {{date +120}}.

  - id: replacement-diploma
    split: holdout
    genre: email
    people: { a: { age: 35-55 } }
    text: |-
      Sender: {{a.name}} <{{a.email}}>
      Subject: Replacement diploma

      Good [[morning|afternoon]],
      My framed degree was [[ruined in a flood|lost in a move|chewed by a puppy]], and a new employer wants to see the original. I graduated in {{year -12}} in [[architecture|pharmacy|linguistics|geology]]. Should your archive list several of us with this surname, I'm the one born {{a.birthdate}}. What does a duplicate cost?

      {{a.name initial}}

  - id: guardian-portal-signup
    split: holdout
    genre: json
    people: { kid: { age: 6-12 }, p: { family: kid, age: 32-50 } }
    text: |-
      {"event":"guardian.linked","at":"{{timestamp}}","guardian":{"displayName":"{{p.name}}","login":"{{p.email}}","clientAddress":"{{p.ip}}"},"learner":{"firstName":"{{kid.given}}","dob":"{{kid.birthdate iso}}"},"photoConsent":[[true|false]],"alerts":["[[homework|newsletter]]","[[lunch balance|bus delays]]"]}

  - id: spelling-app-lockout
    split: holdout
    genre: ticket
    people: { kid: { age: 7-10 }, t: { age: 25-60 } }
    text: |-
      Classroom helpdesk, priority [[low|normal]]
      Raised by {{t.title}} {{t.surname}} ({{t.email}})
      The spelling app thinks {{kid.name}} is an adult and has hidden all {{number 12-60}} of {{kid: his/her}} badges. Tears ensued. The correct birthday is {{kid.birthdate}}. I tried editing the profile from my home connection, {{t.ip}}, and got [[a blank page|"forbidden"|an endless spinner]].
