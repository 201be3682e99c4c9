family: surname-company
lang: en
templates:
  - id: interim-dividend
    country: gb
    text: |-
      The board of {{bait.public-limited}} has declared an interim dividend of {{number 2-19}}.{{number 1-9}}p a share, payable on {{date +45}} to holders on the register at {{date +15}}. [[A scrip alternative will be offered|The reinvestment plan remains open]], and the full-year outlook is unchanged.
  - id: equipment-lease
    genre: contract
    country: us
    text: |-
      This Equipment Lease is made as of {{date long}} between {{bait.incorporated}} ("Lessor") and {{bait.incorporated}} ("Lessee"). Lessor shall furnish {{number 2-14}} [[scissor lifts|skid steers|towable generators]] at {{money 600-2400 round}} per unit per month, and Lessee shall keep them fueled, insured and under cover.
  - id: culvert-tender
    genre: letter
    country: au
    text: |-
      Notice of contract award

      Council resolved on {{date}} to accept the tender of {{bait.proprietary}} for [[culvert replacement|footpath renewal|resealing of rural roads]] across the shire, for a lump sum of {{money 180000-950000 round}} excluding GST. Traffic control will be subcontracted to {{bait.proprietary}}.
  - id: auditor-appointment
    genre: letter
    country: gb
    text: |-
      Resolution {{number 3-14}}: THAT {{bait.llp}} be [[appointed|reappointed]] as auditor of {{bait.public-limited}} until the conclusion of the next meeting at which accounts are laid, and that the audit committee be authorised to fix the firm's remuneration. Proxy forms must arrive by {{date +19}}.
  - id: pantry-order
    genre: chat
    country: [gb, ie]
    text: |-
      [{{time}}] which brand of [[marmalade|oatcakes|chutney]] do we stock for the breakfast room?
      [{{time}}] {{bait.brand}}, the one with the green label
      [{{time}}] ta. adding {{number 2-12}} cases, plus some tea from the {{bait.product-line}} range
  - id: approved-vendors
    genre: csv
    country: [gb, ie]
    text: |-
      company,trade,framework_lot,review_due
      {{bait.and-sons}},[[roofing|joinery]],{{number 1-9}},{{date +200 iso}}
      {{bait.limited}},[[lift maintenance|glazing]],{{number 1-9}},{{date +260 iso}}
      {{bait.llp}},[[quantity surveying|structural design]],{{number 1-9}},{{date +320 iso}}
  - id: piano-listing
    text: |-
      For sale: {{bait.and-sons-bare}} upright piano in [[walnut|mahogany|polished ebony]]. The brand name is inlaid on the fallboard, and all the keys and pedals work. It has stood in our community hall for {{number 9-40}} years and was tuned on {{date -50}}. {{money 300-1800 round}}, buyer collects.
  - id: cookware-copy
    genre: prompt
    text: |-
      {{instruction}}Write a [[punchy|warm|plain-spoken]] product description, under {{number 6-14}}0 words, for our {{bait.product-line}} [[cast-iron skillet|stockpot|carbon-steel wok]]. Mention that it works on induction and sells for {{money 35-160 round}}. Use the product name once in the headline.{{/instruction}}
  - id: product-feed
    genre: json
    country: us
    text: |-
      {"title": "[[Waxed canvas tote|Merino crew socks|Leather work gloves]]", "brand": {"@type": "Brand", "name": "{{bait.two-surname-firm}}"}, "manufacturer": {"@type": "Organization", "name": "{{bait.incorporated}}"}, "price": {{money 18-95 machine}}, "inStock": true}
  - id: edi-gateway
    genre: log
    country: au
    text: |-
      {{timestamp}} edi-gateway INFO session opened trading_partner="{{bait.proprietary =partner}}"
      {{timestamp}} edi-gateway INFO received {{number 2-80}} [[despatch advices|purchase orders|invoices]]
      {{timestamp}} edi-gateway INFO acknowledgement sent to "{{=partner}}"
  - id: store-opening
    country: [us, ca]
    text: |-
      {{bait.two-surname-firm =chain}}, the [[hardware|outdoor clothing|home furnishings]] chain, will open a store in {{town}} on {{date +40 long}}. The retailer expects to hire {{number 25-120}} people for the location. {{=chain}} says it will also offer curbside pickup from the first day.
  - id: rebrand-footer
    genre: ticket
    country: [gb, ie, nz]
    text: |-
      WEB-{{number 100-990}}: Update the company name in the footer
      From {{date +14}} we trade as {{bait.limited}}, so every mention of {{bait.and-sons}} has to be replaced. Check the [[cookie banner|terms of sale|returns page]] and the PDF price list too.
      Priority: [[medium|high]]
  - id: brand-aliases
    genre: code
    text: |-
      # Power tool brands seen in the [[wholesaler|marketplace|distributor]] feed, {{date iso}}
      BRAND_TO_CATALOG_PAGE = {
          "{{bait.brand-in-capitals}}": {{number 4-60}},
          "{{bait.two-surname-firm}}": {{number 61-140}},
      }
  - id: fund-holdings
    genre: table
    country: gb
    text: |-
      Largest holdings at {{date}}

      | Company | Sector | Weight |
      |---|---|---|
      | {{bait.public-limited}} | [[Housebuilding|Insurance]] | {{number 6-8}}.{{number 0-9}}% |
      | {{bait.public-limited}} | [[Engineering|Food producers]] | {{number 4-5}}.{{number 0-9}}% |
      | {{bait.limited}} (unquoted) | [[Packaging|Software]] | {{number 1-3}}.{{number 0-9}}% |
  - id: office-removal
    genre: email
    country: [gb, ie]
    text: |-
      Subject: Crates for the move

      Hello all,
      The national removals company {{bait.and-sons-bare}} will send {{number 40-220}} crates from its nearest depot on {{date +6}}. Please pack [[desk drawers|shared cupboards]] first and label each lid. Leave the chairs: new ones from the {{bait.product-line}} collection are waiting at the other end.

      Facilities
  - id: deal-extraction
    genre: prompt
    country: us
    text: |-
      {{instruction}}[[Identify|List]] the buyer, the target and the law firm in this paragraph.{{/instruction}}

      {{bait.incorporated}} has agreed to acquire {{bait.incorporated}}, a maker of [[irrigation valves|commercial ovens|laboratory glassware]], for ${{number 12-480}} million in cash. {{bait.llp}} advised on the transaction, which should close by {{date +75 long}}.
  - id: mower-comparison
    genre: markdown
    text: |-
      ### Two cordless [[mowers|hedge trimmers|leaf blowers]] compared

      - **{{bait.product-line}}**: this model ran for {{number 35-70}} minutes on one charge and is the quieter machine.
      - **{{bait.product-line}}**: a little lighter, and at {{money 120-420 round}} it comes with a spare battery.

      Both brands cover the motor for [[three|five]] years.
  - id: grain-consignment
    genre: form
    country: au
    split: holdout
    text: |-
      BULK CONSIGNMENT NOTE
      Consignor: {{bait.proprietary}}
      Carrier: {{bait.limited}}
      Commodity: [[malting barley|canola|chickpeas]]
      Net weight: {{number 18-42}}.{{number 0-9}} t
      Weighed: {{date numeric}} at {{time}}
  - id: brewery-museum
    country: [gb, ie]
    split: holdout
    text: |-
      Gallery {{number 2-9}} tells the story of {{bait.and-sons}}, whose [[brewery|maltings|bottling works]] once employed {{number 120-900}} townspeople. Look out for the enamel signs advertising its best-loved brand, {{bait.brand-in-capitals}}, and for the restored [[delivery dray|copper kettle]] beside the stairs.
  - id: library-architects
    genre: email
    country: [gb, ca]
    split: holdout
    text: |-
      Trustees,

      Good news on the [[reading room|atrium|archive wing]]: drawings from the architecture practice {{bait.llp}} were approved on {{date -3}}. They specify oak shelving from a manufacturer called {{bait.two-surname-firm}}, whose factory needs {{number 6-18}} weeks' notice.

      The Building Committee
