family: check-digit
lang: en
templates:
  - id: central-stores
    genre: email
    country: gb
    text: |-
      Subject: Short delivery to central stores

      The trust's purchase order {{bait.order-number}} arrived {{number 2-14}} cartons short of [[couch roll|paper towels|sharps bins]], catalogue item {{bait.article-number}}. Please send the balance by {{date +5}} or raise a credit note.

      Procurement
  - id: mower-parts
    genre: table
    country: us
    text: |-
      Replacement parts, [[42|46|48|54|60]]-inch mower deck

      | Part no. | Description | Warehouse bin |
      |---|---|---|
      | {{bait.part-number}} | [[Idler pulley|Spindle housing|Drive belt]] | {{bait.bin-location}} |
      | {{bait.part-number}} | [[Mulching blade|Gauge wheel|Discharge chute]] | {{bait.bin-location}} |
  - id: road-salt
    genre: letter
    country: ca
    text: |-
      Public Works Division
      {{date long}}

      Council has approved requisition {{bait.requisition-number}} for {{number 200-900}} tonnes of [[road salt|screened sand|crushed gravel]]. It replaces requisition {{bait.requisition-number}}, which lapsed when the municipal yard closed for repairs. Deliveries must be weighed at the gate.
  - id: slurry-pump
    genre: ticket
    country: au
    text: |-
      Work order {{bait.work-order}}
      Slurry pump {{number 1-9}} at the wash plant is [[leaking at the gland|running hot|vibrating badly]] again. Strip it, rebuild it to drawing {{bait.drawing-number}} and fit seal kit {{bait.spare-part}} from the site store. Isolate and tag out first.
  - id: kiwifruit-hold
    genre: email
    country: nz
    text: |-
      Subject: Coolstore hold

      Export lots {{bait.export-lot}} and {{bait.export-lot}} of [[green kiwifruit|gold kiwifruit|avocados]] came up soft in this morning's pressure test. Keep all {{number 8-60}} pallets off the vessel until the packhouse has regraded them.
  - id: bonded-warehouse
    country: ie
    text: |-
      Cask {{bait.cask-number}}, a [[sherry butt|bourbon barrel|port pipe]] filled in {{year -9}}, was regauged at {{number 52-61}}% and is ready for vatting. The distillery will leave cask {{bait.cask-number}} in bond for another year, as the spirit is still [[a little raw|too pale|short on the finish]].
  - id: injection-tooling
    genre: form
    country: ie
    text: |-
      TOOLROOM SERVICE CARD
      Mould no.: {{bait.mould-number}}
      Moulding: [[yoghurt pot lid|bottle closure|pipette tip]], [[8|16|24|32|48]] cavities
      Fault: [[flash on the parting line|blocked cooling channel|bent ejector pin]]
      Stand-in mould: {{bait.mould-number}}
      Due back on the press: {{date +4}}
  - id: returnable-scan
    genre: log
    country: [gb, ie]
    text: |-
      ts={{bait.event-time}} dock={{number 1-12}} event=empty_returned container_code="{{bait.container-code =box}}" condition=damaged
      ts={{bait.event-time}} event=container_scrapped container_code="{{=box}}" reason=[[cracked_base|corroded|warped]]
  - id: remainder-stock
    genre: csv
    text: |-
      isbn,warehouse,reason,copies_to_pulp
      {{bait.isbn-ten}},north,[[water damage|faded covers|overstock]],{{number 20-700}}
      {{bait.isbn-ten}},south,[[shop returns|crushed cartons|mildew]],{{number 20-700}}
      {{bait.isbn}},south,slow seller,{{number 20-700}}
  - id: press-counter
    genre: chat
    country: ca
    text: |-
      [{{time}}] Maintenance: what's the stroke counter on the [[can-end|blanking|stamping]] press showing?
      [{{time}}] Line {{number 1-6}}: {{bait.cycle-count}}
      [{{time}}] Maintenance: well past its overhaul then. bearings are already on requisition {{bait.requisition-number}}
  - id: germination-prompt
    genre: prompt
    country: au
    text: |-
      {{instruction}}Turn these lab results into a short notice for rural supply stores, saying which seed to pull from sale.{{/instruction}}

      [[Lucerne|Ryegrass|Canola]] seed lot {{bait.seed-lot}}: germination {{number 88-97}}%
      [[Barley|Sorghum|Clover]] seed lot {{bait.seed-lot}}: germination {{number 31-55}}%, mould present
  - id: council-plant
    genre: table
    country: nz
    text: |-
      District council fixed assets written off at {{date}}
      Asset no.	Item	Book value
      {{bait.asset-number}}	[[Bore pump|UV steriliser|Standby generator]]	{{money 300-4000}}
      {{bait.asset-number}}	[[Boat ramp pontoon|Cattle stop|Footbridge decking]]	{{money 300-4000}}
  - id: film-reel-json
    genre: json
    text: |-
      {
        "material": "[[shrink film|foil laminate|label stock]]",
        "spool_no": "{{bait.spool-number}}",
        "resin_batch": "{{bait.batch-number}}",
        "width_mm": {{number 180-1200}},
        "slit_at_ms": {{bait.event-time}}
      }
  - id: shelf-withdrawal
    country: gb
    text: |-
      Branches should take [[tomato and basil soup|chickpea curry|rice pudding]] in 400 g tins off sale at once because of a faulty seam. Scan barcode {{bait.product-barcode}}, then look at the base: only lot {{bait.packing-lot}} is affected.
  - id: long-sku-spec
    genre: code
    text: |-
      # Added with db/migrate/{{bait.file-stamp}}_widen_sku_column.rb
      it "keeps a long stock code whole" do
        sku = "{{bait.stock-code}}"
        item = Item.create!(sku: sku, title: "[[Hose clamp|Shelf bracket|Castor wheel]]")
        expect(item.reload.sku).to eq(sku)
      end
  - id: steel-supply
    genre: contract
    country: au
    text: |-
      {{number 4-12}}.{{number 1-6}} The fabricating company must build the [[conveyor gantry|stair tower|hopper frame]] to drawing {{bait.drawing-number}} and use only anchor bolts of part number {{bait.spare-part}}. Each progress claim must quote the port authority's work order {{bait.work-order}}.
  - id: wool-sale
    genre: markdown
    country: nz
    text: |-
      ### Wool store, sale of {{date +7 day-month}}

      - Lot **{{bait.export-lot}}**: {{number 6-40}} bales of [[crossbred fleece|second shear|lambswool]], {{number 29-38}} micron, blended in store
      - The bale press (asset {{bait.asset-number}}) is out of action, so loading will be slow.
  - id: valve-lookup
    genre: prompt
    country: us
    text: |-
      {{instruction}}Our plant stocks a [[brass ball valve|solenoid valve|pressure regulator]] under part number {{bait.part-number}}, and the distributor lists it as item {{bait.catalogue-number}}. Write a spreadsheet formula that maps one catalog to the other across {{number 300-4000}} rows.{{/instruction}}
  - id: pallet-astray
    genre: chat
    country: [gb, ie]
    text: |-
      anyone seen pallet {{bait.pallet-label}}? [[cat litter|bark chippings|dishwasher salt]], should be in bay {{number 2-30}}
      > it's behind the big empty container, the one stencilled {{bait.container-code}}
      found it, cheers
  - id: supplier-feed
    genre: log
    text: |-
      {{timestamp}} INFO reading supplier feed pricelist_{{bait.file-stamp}}.xml
      {{timestamp}} WARN article {{bait.article-number}} ([[masking tape|wood filler|sanding discs]]) has no unit of measure
      {{timestamp}} WARN article {{bait.article-number}} is discontinued; {{number 3-80}} units remain
  - id: grain-silo
    genre: form
    country: au
    text: |-
      SEED CLEANING DOCKET
      Crop: [[faba beans|lupins|oats]]
      Seed lot: {{bait.seed-lot}}
      Screen fitted (part no.): {{bait.spare-part}}
      Screenings removed: {{number 2-11}}%
      Stored in silo {{number 1-16}} on {{date}}
  - id: brewery-trial
    split: holdout
    country: ie
    text: |-
      The brewery's trial [[stout|red ale|barley wine]] spent {{number 5-18}} months in oak, in the barrel branded {{bait.cask-number}}. It goes into an embossed bottle that the glassworks blows from mould {{bait.mould-number}}, and shops will ring it up as {{bait.product-barcode}}.
  - id: turbine-revolutions
    split: holdout
    genre: json
    country: ca
    text: |-
      {"station": "[[upper|lower]] dam", "turbine": {{number 1-6}}, "lifetime_revolutions": "{{bait.cycle-count}}", "sampled_epoch_ms": {{bait.event-time}}, "bearing_temp_c": {{number 41-68}}}
  - id: fibre-spool
    split: holdout
    genre: ticket
    country: us
    text: |-
      Receiving inspection, nonconformance {{digits 4}}
      Optical fiber on spool {{bait.spool-number}} shows [[high attenuation|a crushed jacket|a kink]] about {{number 20-900}} feet in. The spool came under corporate PO {{bait.order-number}} and now sits in rack slot {{bait.bin-location}} awaiting the manufacturer's response.
