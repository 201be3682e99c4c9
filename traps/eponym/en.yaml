family: eponym
lang: en
lists:
  neurological:
    - "{{bait.disease: Parkinson}}'s disease"
    - "{{bait.disease: Huntington}}'s disease"
    - "{{bait.disease: Alzheimer}}'s disease"
    - "{{bait.disease: Charcot-Marie-Tooth}} disease"
  outback:
    - "{{bait.place: Alice Springs}}"
    - "{{bait.place: Katherine}}"
    - "{{bait.place: Mount Isa}}"
    - "{{bait.place: Julia Creek}}"
  maxim:
    - "{{bait.scientific-law: Murphy}}'s law"
    - "{{bait.scientific-law: Moore}}'s law"
    - "{{bait.scientific-law: Goodhart}}'s law"
    - "{{bait.scientific-law: Conway}}'s law"
    - "{{bait.scientific-law: Benford}}'s law"
templates:
  - id: en-research-appeal
    genre: letter
    country: gb
    text: |-
      Dear supporter,

      There is still no cure for {{list.neurological}}. [[A gift|A donation|A monthly pledge]] of {{money 10-90 round}} helps to keep our [[microscopes|freezers|cell incubators]] running, and every pound received by {{date numeric}} will be matched.
  - id: en-freight-delay
    genre: email
    country: au
    text: |-
      Subject: Road train {{number 10-98}} held up

      [[Floodwater|A grass fire|Bridge work]] has closed the highway {{number 15-140}} km from the town of {{list.outback}}. The {{number 6-44}} pallets of [[fencing wire|stock feed|bottled water]] should reach the depot on {{date +3 numeric}}.
  - id: en-billing-faq
    genre: markdown
    text: |-
      **{{bait.word: Will}} prices change at renewal?** Not before {{date +200 numeric}}.

      **{{bait.word: May}} invoices be paid late?** {{bait.word: Grace}} periods last {{number 5-30}} days, after which a fee of {{money 5-40 round}} applies.
  - id: en-explain-maxim
    genre: prompt
    text: |-
      {{instruction}}Explain {{list.maxim}} to a room of {{number 12-80}} [[sales trainees|first-year students|museum volunteers|warehouse supervisors]]. Use [[one everyday example|a short parable|two contrasting cases]], skip the history and stay under {{number 12-60}}0 words.{{/instruction}}
  - id: en-spec-sheet
    genre: table
    country: [gb, ie, ca, au, nz]
    text: |-
      | Property | Rating |
      |---|---|
      | Blade hardness | {{number 52-62}} {{bait.unit: Rockwell}} C |
      | Motor torque | {{number 18-95}} {{bait.unit: Newton}} metres |
      | Work light | {{number 30-65}}00 {{bait.unit: Kelvin}} |
      | Warranty | [[12|24|36|60]] months |
  - id: en-solver-log
    genre: log
    text: |-
      {{timestamp}} INFO {{bait.method: Newton-Raphson}} stalled after {{number 20-400}} iterations
      {{timestamp}} WARN falling back to {{bait.method: Brent}}'s method
      {{timestamp}} INFO {{bait.method: Kalman}} filter reset, residual 0.{{digits 3}}
  - id: en-headline-board
    letters: upper
    text: |-
      {{bait.word: Hope}} fades for [[rail|port|postal]] deal as strike enters day {{number 3-40}}
      {{bait.word: Bill}} passes second reading by {{number 4-90}} votes
      {{bait.word: Frank}} talks on [[fishing quotas|steel tariffs|water rights]] resume after {{number 2-11}} months
  - id: en-fact-sheet-stock
    genre: csv
    text: |-
      leaflet_title,copies_left,review_due
      What is {{bait.disease: Crohn}}'s disease?,{{number 5-600}},{{date +40 iso}}
      [[{{bait.disease: Bell}}'s palsy|{{bait.disease: Turner}} syndrome|{{bait.disease: Addison}}'s disease]] explained,{{number 5-600}},{{date +130 iso}}
      Treatments for {{bait.disease: Graves}}' disease,{{number 5-600}},{{date +260 iso}}
  - id: en-airport-board
    genre: json
    country: us
    text: |-
      {"gate": "{{chars 1 ABCD}}{{number 1-48}}", "arrival_airport": "[[{{bait.place: Logan}}|{{bait.place: O'Hare}}|{{bait.place: Dulles}}]] International", "connecting_city": "[[{{bait.place: Charlotte}}|{{bait.place: Austin}}|{{bait.place: St. Louis}}]]", "delay_minutes": {{number 10-190}}, "updated": "{{timestamp}}"}
  - id: en-route-comment
    genre: code
    text: |-
      // {{bait.method: Dijkstra}}'s algorithm cannot cope with negative edge weights, so rebates go through {{bait.method: Bellman-Ford}}.
      const MAX_EDGES = {{number 2000-90000}};
      // Depot labels count as equal within this {{bait.method: Levenshtein}} distance.
      const LABEL_TOLERANCE = {{number 1-4}};
  - id: en-brunch-chat
    genre: chat
    text: |-
      [{{time}}] kitchen says we're down to {{number 2-14}} portions of eggs {{bait.object: Benedict}}
      [{{time}}] ok push the [[{{bait.object: Caesar}} salad|{{bait.object: Reuben}} sandwich|{{bait.object: Cobb}} salad]] instead
      [{{time}}] and table {{number 1-32}} is still waiting on a [[{{bait.object: Tom Collins}}|{{bait.object: Bloody Mary}}|{{bait.object: Rob Roy}}]], easy on the ice
  - id: en-flat-pack-ticket
    genre: ticket
    text: |-
      Packing fault {{digits 4}}, line {{number 1-9}}
      About {{number 20-350}} [[wardrobe|bookcase|bunk bed]] cartons were sealed without the {{number 3-6}} mm {{bait.object: Allen}} key. The bracket screws also have {{bait.object: Phillips}} heads, although the diagram shows slotted ones. Hold the lot for repacking.
  - id: en-valuation-clause
    genre: contract
    text: |-
      {{number 4-19}}.{{number 1-9}} Each option is valued with the {{bait.method: Black-Scholes}} model, using volatility over the preceding {{number 60-250}} trading days. The fund's {{bait.method: Sharpe}} ratio must be reported within {{number 10-45}} days of each [[quarter|half-year|financial year]] end.
  - id: en-planting-notes
    country: gb
    text: |-
      {{bait.word: Heather}} needs acid soil, so give bed {{number 1-18}} about {{number 20-90}} litres of ericaceous compost. {{bait.word: Rosemary}} prefers [[grit and full sun|a dry, sheltered corner]]. [[{{bait.word: Ivy}}|{{bait.word: Jasmine}}]] will cover the trellis if planted {{number 40-90}} cm apart and tied in early.
  - id: en-itinerary-summary
    genre: prompt
    country: ca
    text: |-
      {{instruction}}Turn this tour blurb into {{number 3-6}} bullet points for a [[poster|brochure|web page]].{{/instruction}}

      The coach leaves downtown {{bait.place: Prince George}} at dawn, pauses in {{bait.place: Jasper}} for lunch and pulls into {{bait.place: Lake Louise}} by evening. Fares start at {{money 180-640 round}}, with {{number 24-52}} seats per departure.
  - id: en-nursing-syllabus
    genre: markdown
    text: |-
      ### Week {{number 2-14}}: bedside assessment tools
      - Scoring pressure ulcer risk on the [[{{bait.method: Braden}}|{{bait.method: Norton}}|{{bait.method: Waterlow}}]] scale
      - When the {{bait.method: Apgar}} score is taken, and why
      - Practice on manikins: inserting a {{bait.object: Foley}} catheter

      Read pages {{number 40-120}} to {{number 130-190}} before the lab.
  - id: en-form-directions
    genre: form
    text: |-
      MEETING ROOM REQUEST (revision {{number 2-19}}, {{date numeric}})
      {{bait.word: Mark}} each box that applies: [ ] projector [ ] [[flip chart|hearing loop|video link]]
      {{bait.word: Max}} occupancy is {{number 8-60}}.
      {{bait.word: Bill}} catering to: [ ] department [ ] project
  - id: en-chemistry-revision
    text: |-
      Question {{number 1-30}}. A sealed syringe holds {{number 20-95}} mL of [[argon|nitrogen|dry air]] at {{number 90-130}} kPa. Use {{bait.scientific-law: Boyle}}'s law to find the volume at {{number 150-320}} kPa, then say why {{bait.scientific-law: Charles}}'s law would be needed if the gas were warmed at constant pressure.
  - id: en-ferry-weather
    country: gb
    text: |-
      Sailings from [[{{bait.place: Port Ellen}}|{{bait.place: Douglas}}|{{bait.place: St Mary's}}]] are suspended on {{date numeric}}, with gusts of {{number 48-70}} knots expected. {{bait.word: Gale}} warnings stay in force until the wind drops below {{bait.unit: Beaufort}} 8. [[Tickets remain valid for a week.|Freight will be carried first once the harbour reopens.|Refunds are automatic.]]
  - id: en-encyclopedia-edit
    genre: ticket
    text: |-
      Style query {{digits 4}}, medical glossary, page {{number 12-480}}
      The chapter has both "{{bait.disease: Down}}'s syndrome" and "{{bait.disease: Down}} syndrome". House style drops the possessive, as in [[{{bait.disease: Hodgkin}} lymphoma|{{bait.disease: Cushing}} syndrome|{{bait.disease: Wilson}} disease]]. Please fix all {{number 3-28}} occurrences.
  - id: en-dance-timetable
    genre: email
    text: |-
      Subject: Studio {{number 1-6}} classes from {{date numeric}}

      {{bait.method: Alexander}} technique moves to the [[morning|lunchtime|late]] slot, and {{bait.method: Pilates}} now runs for [[45|50|60|75]] minutes. Bring your own mat. A block of {{number 5-12}} sessions costs {{money 50-160 round}}.
  - id: en-orchard-stall
    split: holdout
    genre: table
    country: [gb, ie, au, nz]
    text: |-
      Farm gate prices per kilo, picked {{date numeric}}
      {{bait.object: Bramley}} apples | {{money 2-5}}
      [[{{bait.object: Packham}}|{{bait.object: Williams}}]] pears | {{money 2-6}}
      [[{{bait.object: Desiree}}|{{bait.object: Charlotte}}]] potatoes | {{money 1-3}}
  - id: en-quiz-night
    split: holdout
    genre: chat
    text: |-
      [{{time}}] round {{number 2-8}} was brutal. which vitamin is lacking in {{bait.disease: Wernicke}} encephalopathy??
      [{{time}}] thiamine! and we mixed up {{bait.scientific-law: Hooke}}'s law with {{bait.scientific-law: Snell}}'s law too
      [{{time}}] still, {{number 31-68}} points [[beats last month|isn't a disgrace|got us third]]
  - id: en-market-wrap
    split: holdout
    country: gb
    text: |-
      {{bait.word: Sterling}} slipped 0.{{number 1-9}}% against the euro in thin trading. {{bait.word: Faith}} in an early rate cut has ebbed among the {{number 25-140}} firms surveyed. [[{{bait.word: April}}|{{bait.word: June}}]] was the weakest month for [[housebuilders|exporters|retailers]], whose orders fell {{number 2-14}}%.
