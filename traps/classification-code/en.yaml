family: classification-code
lang: en
lists:
  industry:
    - "{{bait.naics: 541511}}, Custom Computer Programming Services"
    - "{{bait.naics: 561720}}, Janitorial Services"
    - "{{bait.naics: 541330}}, Engineering Services"
    - "{{bait.naics: 236220}}, Commercial and Institutional Building Construction"
    - "{{bait.naics: 561730}}, Landscaping Services"
  import:
    - "men's cotton T-shirts under HTS {{bait.hts passes=au.medicare: 6109.10.0012}}"
    - "laptops under HTS {{bait.hts: 8471.30.0100}}"
    - "smartphones under HTS {{bait.hts: 8517.13.0000}}"
    - "exercise equipment under HTS {{bait.hts passes=gb.nhs: 9506.91.0030}}"
    - "skin creams under HTS {{bait.hts: 3304.99.5000}}"
  nature-of-business:
    - "{{bait.sic: 62012}} Business and domestic software development"
    - "{{bait.sic: 56101}} Licensed restaurants"
    - "{{bait.sic: 41100}} Development of building projects"
    - "{{bait.sic: 49410}} Freight transport by road"
    - "{{bait.sic: 43210}} Electrical installation"
  hardware:
    - "{{bait.unspsc: 43211503}},Notebook computers"
    - "{{bait.unspsc: 43211507}},Desktop computers"
    - "{{bait.unspsc: 43212105}},Laser printers"
  stationery:
    - "{{bait.unspsc: 14111507}},Printer or copier paper"
    - "{{bait.unspsc: 44103103}},Printer toner"
    - "{{bait.unspsc: 44121701}},Rollerball pens"
  lab-test:
    - "{{bait.cpt: 80053}} | Comprehensive metabolic panel"
    - "{{bait.cpt: 85025}} | Blood count with differential"
    - "{{bait.cpt: 80061}} | Lipid panel"
    - "{{bait.cpt: 83036}} | Hemoglobin A1c"
  procedure:
    - "{{bait.cpt: 93000}} | Electrocardiogram"
    - "{{bait.cpt: 71046}} | Chest X-ray, two views"
    - "{{bait.cpt: 99213}} | Office visit"
  concept-map:
    - '{"display": "Asthma", "snomed": "{{bait.snomed passes=gr.afm: 195967001}}", "icd10": "{{bait.icd-10: J45.9}}"}'
    - '{"display": "Pneumonia", "snomed": "{{bait.snomed: 233604007}}", "icd10": "{{bait.icd-10: J18.9}}"}'
    - '{"display": "Anaemia", "snomed": "{{bait.snomed: 271737000}}", "icd10": "{{bait.icd-10: D64.9}}"}'
    - '{"display": "Chronic kidney disease", "snomed": "{{bait.snomed: 709044004}}", "icd10": "{{bait.icd-10: N18.9}}"}'
    - '{"display": "Osteoarthritis", "snomed": "{{bait.snomed: 396275006}}", "icd10": "{{bait.icd-10: M19.9}}"}'
  lot:
    - "legal services (CPV {{bait.passing-cpv passes=gr.afm: 79100000-5}})"
    - "printing and related services (CPV {{bait.passing-cpv passes=gr.afm: 79800000-2}})"
    - "refuse disposal and treatment (CPV {{bait.passing-cpv passes=gr.afm: 90510000-5}})"
    - "translation services (CPV {{bait.cpv: 79530000-8}})"
    - "insurance services (CPV {{bait.cpv passes=au.tfn: 66510000-8}})"
  skip:
    - "mixed construction and demolition waste, EWC {{bait.waste-code: 17 09 04}}"
    - "end-of-life tyres, EWC {{bait.waste-code: 16 01 03}}"
    - "mixed municipal waste, EWC {{bait.waste-code: 20 03 01}}"
    - "biodegradable kitchen and canteen waste, EWC {{bait.waste-code: 20 01 08}}"
  active-ingredient:
    - "imidacloprid (CAS {{bait.cas: 138261-41-3}})"
    - "azoxystrobin (CAS {{bait.cas: 131860-33-8}})"
    - "fipronil (CAS {{bait.cas: 120068-37-3}})"
    - "glyphosate (CAS {{bait.cas: 1071-83-6}})"
  dangerous-goods:
    - "lithium-ion batteries, {{bait.un-number: UN 3480}}"
    - "aerosols, {{bait.un-number: UN 1950}}"
    - "paint, {{bait.un-number: UN 1263}}"
    - "ethanol, {{bait.un-number: UN 1170}}"
  medicine:
    - "paracetamol ({{bait.atc: N02BE01}})"
    - "ibuprofen ({{bait.atc: M01AE01}})"
    - "amlodipine ({{bait.atc: C08CA01}})"
    - "furosemide ({{bait.atc: C03CA01}})"
    - "metformin ({{bait.atc: A10BA02}})"
templates:
  - id: sources-sought
    country: us
    text: |-
      SOURCES SOUGHT. The agency is surveying small businesses under NAICS {{list.industry}}. This notice is market research, not a solicitation. Capability statements of up to {{number 3-15}} pages are due {{date +21 long}}.
  - id: broker-entry
    genre: email
    country: us
    text: |-
      Subject: Classification for the next container

      We plan to enter the {{number 120-900}} cartons of {{list.import}}. The commercial invoice shows {{bait.hts: 9403.60.8081}}, which is plainly wrong, so please have the factory reissue it before {{date +5}}.
  - id: confirmation-statement
    genre: form
    country: gb
    text: |-
      Confirmation statement: change of principal activity
      Company type: Private limited
      SIC code to remove: {{bait.sic: 99999}}
      SIC code to add: {{list.nature-of-business}}
      Effective: {{date}}
      Shares in issue: {{number 100-9000}}
  - id: spend-by-category
    genre: csv
    text: |-
      unspsc,commodity,orders,spend
      {{list.hardware}},{{number 4-90}},{{money 9000-240000 machine}}
      {{list.stationery}},{{number 20-400}},{{money 900-18000 machine}}
  - id: price-list
    genre: table
    country: us
    text: |-
      Published self-pay prices, effective {{date long}}
      CPT | Service | Price
      {{list.lab-test}} | {{money 18-95}}
      {{list.procedure}} | {{money 60-220}}
  - id: terminology-map
    genre: json
    country: [gb, au, nz]
    text: |-
      {"resource": "terminology crosswalk", "revision": {{number 2-90}}, "published": "{{date iso}}", "rows": [{{list.concept-map}}]}
  - id: framework-lot
    genre: contract
    country: [gb, ie]
    text: |-
      Lot {{number 1-8}} of this Framework covers {{list.lot}}, up to an estimated {{money 150000-950000 round}}. The Contractor shall hold certification to {{bait.standard}} throughout the Term and produce the certificate on request.
  - id: duty-calculator
    genre: log
    text: |-
      {{timestamp}} INFO tariff lookup commodity_code={{bait.taric}} cache=[[hit|miss]] {{number 4-380}}ms
      {{timestamp}} INFO tariff lookup hts={{bait.hts}} cache=miss {{number 90-900}}ms
      {{timestamp}} WARN cn={{bait.cn}} has only eight digits; asking for the full code
  - id: skip-collection
    genre: chat
    country: [gb, ie]
    text: |-
      [{{time}}] What goes on the transfer note for the skip in bay {{number 1-12}}?
      [{{time}}] Put {{list.skip}}
      [{{time}}] [[Cheers|Ta]]. Weighbridge says {{number 400-3800}} kg
  - id: join-census-tables
    genre: prompt
    country: gb
    text: |-
      {{instruction}}Write [[an R|a Python]] script that ranks these census areas (LSOAs) by people per household.{{/instruction}}

      lsoa_code,population,households
      {{bait.census-area}},{{number 1200-2400}},{{number 520-900}}
      {{bait.census-area}},{{number 1200-2400}},{{number 520-900}}
  - id: billing-rules
    genre: code
    country: us
    text: |-
      # CPT codes flagged for a price review in the fee schedule
      NEEDS_REVIEW = {"{{bait.cpt}}", "{{bait.cpt: 99215}}"}
      DEFAULT_SNOMED_CONCEPT = {{bait.snomed}}
      MAX_UNITS_PER_DAY = {{number 2-12}}
      CACHE_SECONDS = {{number 60-3600}}
  - id: residue-testing
    genre: letter
    country: [au, nz, ca]
    text: |-
      To all member orchards and packhouses:

      From {{date +30 long}} our laboratory will add {{list.active-ingredient}} to its routine residue screen. The fee becomes {{money 90-340 round}} a sample, and results take {{number 3-10}} working days.
  - id: dock-rules
    genre: markdown
    text: |-
      ## Loading dock {{number 1-16}}

      - Keep {{list.dangerous-goods}}, in the [[caged|ventilated]] area.
      - Stack no more than {{number 2-4}} pallets high.
      - Report any dangerous goods label reading **{{bait.un-number: UN 1830}}** before unloading.

      Revised {{date}}.
  - id: dispensing-trends
    country: [gb, ie, au]
    text: |-
      Across the region's {{number 40-380}} pharmacies, dispensing of {{list.medicine}} [[rose|fell]] by {{number 2-14}}.{{number 1-9}}% in {{year -1}}. Volumes are grouped by ATC code and expressed as defined daily doses per thousand inhabitants.
  - id: catalogue-bug
    genre: ticket
    text: |-
      Title: Category picker drops the selection
      In the purchasing catalogue, choose UNSPSC {{bait.unspsc}} and press Save. The field comes back empty, and so does the separate CPV field ({{bait.cpv}} in our test data). Seen {{number 3-30}} times since build {{number 200-990}}.
  - id: standards-to-buy
    genre: email
    country: [gb, ie]
    text: |-
      Morning all,
      The design office's copies of {{bait.european-standard}} and {{bait.european-standard: EN 1993}} are out of date. Replacing both standards would cost about {{money 400-1400 round}}. Shout by {{date +7 day-month}} if anything else should go on the order.
  - id: which-industry-code
    genre: prompt
    country: [us, ca]
    text: |-
      {{instruction}}Our market study of {{number 80-2500}} firms mixes NAICS codes such as {{bait.naics}} with British SIC codes such as {{bait.sic}}. [[Suggest a way|Outline the steps]] to map both onto one scheme.{{/instruction}}
  - id: anti-dumping-review
    split: holdout
    genre: letter
    country: gb
    text: |-
      Dear Members,

      The federation is gathering evidence on import volumes for goods declared to tariff line {{bait.taric}}, and on exports entering the United States under HTS {{bait.hts}}. So far {{number 8-70}} manufacturers have answered; the survey closes on {{date +18 long}}.
  - id: flashcards
    split: holdout
    genre: chat
    country: us
    text: |-
      {{time}} coding exam in {{number 2-20}} days and I keep mixing up the code sets
      {{time}} five digits like {{bait.cpt}} is CPT, letter first like {{bait.icd-10}} is ICD
      {{time}} and {{bait.snomed}} on this flashcard?
      {{time}} that's a SNOMED concept, [[not on the test|skip it]]
  - id: inventory-snapshot
    split: holdout
    genre: json
    text: |-
      {"stockroom": "[[main store|reagents|pilot plant]]", "counted": "{{date iso}}", "items": [{"cas_rn": "{{bait.cas}}", "containers": {{number 1-40}}, "shelf": "{{number 1-12}}"}], "disposal_bin_ewc": "{{bait.waste-code: 16 05 06}}"}
