family: quantity
lang: en
lists:
  blood-count:
    - "Platelets | {{bait.reference-range: 150,000-450,000}} | per µL"
    - "Platelets | {{bait.reference-range: 140000-400000}} | per µL"
    - "White cells | {{bait.reference-range: 4500-11000}} | per µL"
    - "Neutrophils | {{bait.reference-range: 2500-7000}} | per µL"
    - "Lymphocytes | {{bait.reference-range: 1000-4800}} | per µL"
  chemistry:
    - "Sodium | {{bait.reference-range: 135.0 - 145.0}} | mmol/L"
    - "Chloride | {{bait.reference-range: 98.0 - 107.0}} | mmol/L"
    - "Serum osmolality | {{bait.reference-range: 275.0-295.0}} | mOsm/kg"
    - "Transferrin | {{bait.reference-range: 200.0-360.0}} | mg/dL"
    - "Immunoglobulin G | {{bait.reference-range: 700-1600}} | mg/dL"
  landmark:
    - "Stonehenge, at {{bait.landmark-coordinates: 51.1789, -1.8262}}"
    - "Tower Bridge, at {{bait.landmark-coordinates: 51.5055, -0.0754}}"
    - "the Golden Gate Bridge, at {{bait.landmark-coordinates: 37.8199, -122.4783}}"
    - "the Statue of Liberty, at {{bait.landmark-coordinates: 40.6892, -74.0445}}"
    - "the CN Tower, at {{bait.landmark-coordinates: 43.6426, -79.3871}}"
templates:
  - id: en-transit-journeys
    text: |-
      The network carried {{bait.large-total}} passenger journeys over the reporting period, {{number 2-14}}% [[more|fewer]] than forecast. Most of the difference came from [[weekend travel|the suburban bus routes|the airport line]].
  - id: en-table-migration
    genre: log
    text: |-
      [migrate] copying table [[sensor_readings|price_ticks|tile_cache]]
      [migrate] rows copied: {{bait.row-count}}
      [migrate] index size in bytes: {{bait.byte-count}}
      [migrate] finished with {{number 2-9}} warnings
  - id: en-reference-intervals
    genre: markdown
    text: |-
      ### [[Adult reference intervals|Normal adult values|Expected ranges in adults]] ([[study guide|laboratory manual|course notes]], unit {{number 1-12}}, page {{number 6-240}})

      | Test | Range | Unit |
      |---|---|---|
      | {{list.blood-count}} |
      | {{list.chemistry}} |

      [[Limits vary between laboratories|Each method needs its own validation|Ranges for children differ]].
  - id: en-flaky-assertion
    genre: code
    text: |-
      def test_[[mean_opacity|fill_ratio|overlap_score]]():
          # Summing in another order changes the last few decimals.
          expected = {{bait.long-decimal}}
          assert measure(grid(size={{number 8-64}})) == pytest.approx(expected)
  - id: en-drifting-float
    genre: json
    text: |-
      {"platform": "[[drifting buoy|profiling float|wave glider]]", "basin": "North Atlantic", "position": "{{bait.atlantic-coordinates}}", "sea_temp_c": {{number 9-17}}.{{number 0-9}}, "battery_percent": {{number 20-99}}}
  - id: en-nursery-stock
    genre: csv
    text: |-
      quantity,species,stage
      {{bait.five-digit-amount}},[[Red Oak|White Pine|Silver Birch]],seedling
      {{bait.five-digit-amount}},[[Sugar Maple|Black Walnut|Blue Spruce]],[[transplant|plug]]
      {{bait.five-digit-amount}},[[Mountain Ash|Wild Cherry|Field Maple]],bare root
  - id: en-fan-specification
    genre: contract
    country: [gb, ie, au, nz]
    text: |-
      {{number 4-19}}.{{number 1-9}} Each [[extract fan|circulation pump|cooling blower]] supplied under this schedule shall run continuously at {{bait.operating-range}} rpm without overheating. A unit that fails the witnessed test shall be [[replaced|repaired and tested again]] at no extra charge.
  - id: en-grain-exports
    country: [ca, au]
    text: |-
      Shipments of [[barley|canola|lentils|oats]] through the terminal came to {{bait.spaced-thousands}} kilograms, against {{bait.spaced-thousands}} kilograms the season before. Figures are [[provisional|subject to revision]] and exclude cargo in transit.
  - id: en-truncated-download
    genre: chat
    text: |-
      > the [[disk image|installer|map bundle]] won't open, is it corrupt?
      > what file size do you see
      > {{bait.byte-count}}
      > should be {{bait.byte-count}} bytes exactly, so [[grab it again|try the other mirror|that's a different build]]
  - id: en-prime-factors
    genre: prompt
    text: |-
      {{instruction}}[[Find the prime factors of|Work out the square root of|Give the binary form of]] {{bait.row-count}}, and show each step so that a class can follow along.{{/instruction}} It's the number of grains of [[rice|sand|salt]] in a textbook puzzle.
  - id: en-balance-check
    genre: form
    text: |-
      PRECISION BALANCE CHECK
      Test object: [[steel cylinder|brass block|glass sphere]]
      Mean mass in grams, unrounded: {{bait.precise-measurement}}
      Number of weighings: {{number 6-24}}
      Outcome: [[within tolerance|repeat after cleaning the pan]]
  - id: en-air-quality
    genre: table
    text: |-
      Outdoor carbon dioxide, three consecutive samples (ppm)
      [[Ridge mast|Hilltop mast]]: {{bait.reading-series}}
      [[Forest canopy|Salt marsh|Open pasture]]: {{bait.reading-series}}
      The inlet filter was [[changed|inspected]] between sites.
  - id: en-bond-issue
    genre: letter
    country: us
    text: |-
      To the Finance Committee:

      Outstanding principal on the [[water and sewer|school construction|highway]] bonds now totals {{bait.large-total}} dollars. Refinancing would save {{bait.five-digit-amount}} dollars a month, and staff [[recommend proceeding|request authority to seek bids]].

      Office of Debt Management
  - id: en-print-run
    genre: email
    text: |-
      Subject: Quantities for the reprint

      Could you quote for {{bait.five-digit-amount}} [[Park Maps|Trail Guides|Garden Planners]] and {{bait.five-digit-amount}} [[Window Stickers|Seed Envelopes]]? Those are the exact counts from the branches, so please add {{number 2-5}}% for spoilage.
  - id: en-geofence-request
    genre: prompt
    text: |-
      I'm building [[a sightseeing quiz|an audio tour|a map for a geography lesson]] and the first stop is {{list.landmark}}. {{instruction}}Write a [[Python|TypeScript|Kotlin|Go]] function that returns a bounding box reaching {{number 5-90}}0 m from that point in every direction.{{/instruction}}
  - id: en-overflow-bug
    genre: ticket
    text: |-
      Summary: Total overflows its tile on the [[traffic|capacity|operations]] dashboard
      Observed: the count of cache hits is drawn as {{bait.row-count}} and the hit ratio as {{bait.long-decimal}}.
      Expected: thousands separators, and a percentage with one decimal place.
  - id: en-solver-output
    genre: log
    text: |-
      solver: [[heat transfer|pipe flow|turbine casing]] model, {{bait.five-digit-amount}} cells
      iteration {{number 10-400}} peak temperature {{bait.precise-measurement}} K
      relaxation factor {{bait.long-decimal}}
      [[converged|continuing|writing checkpoint]]
  - id: en-storm-track
    text: |-
      The forecast model puts a [[deepening|slow-moving|weakening]] low far out in the Atlantic at {{bait.atlantic-coordinates}}, with a central pressure of {{number 958-996}} hPa. Shipping can expect [[severe gales|heavy swell|poor visibility]] within {{number 12-30}}0 nautical miles.
  - id: en-star-survey
    split: holdout
    text: |-
      Astronomers have now measured the brightness of {{bait.spaced-thousands}} [[stars|faint sources|galaxies]] in the survey images. Only {{bait.five-digit-amount}} of them looked odd enough to deserve [[a second exposure|a full spectrum|closer study]].
  - id: en-archive-manifest
    split: holdout
    genre: json
    text: |-
      {"file": "[[terrain|textures|ambience]]-part{{number 1-40}}.tar", "length_bytes": {{bait.byte-count}}, "compression_ratio": {{bait.long-decimal}}, "sealed": [[true|false]]}
  - id: en-lathe-advice
    split: holdout
    genre: chat
    text: |-
      Q: The used [[lathe|drill press|milling machine]] I'm eyeing says {{bait.operating-range}} on the speed dial. Any good for [[brass|hardwood|mild steel|acrylic]]?
      A: That's revs per minute, and it's plenty for stock up to {{number 8-40}} mm. [[Listen for bearing rumble|Check the belt for cracks|Spin it by hand]] before paying.
