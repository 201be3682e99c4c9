family: date
lang: en
templates:
  - id: en-society-founding
    country: [gb, ie, au, nz]
    text: |-
      The [[horticultural|choral|model railway|astronomical]] society was born in a borrowed [[classroom|boathouse|church hall]] on {{bait.long-date}}. It began with {{number 7-30}} members and a tea urn, and has met without a break ever since.
  - id: en-building-permit
    genre: form
    country: us
    text: |-
      MUNICIPAL FACILITY RECORD
      Use: [[branch library|fire station|bus garage|recreation center]]
      Floor area: {{number 3000-24000 grouped}} sq ft
      Building permit issued: {{bait.past-date}}
      Roof last replaced: {{bait.recent-date}}
      Sprinklers: [[full|partial|none]]
  - id: en-grant-closing
    genre: email
    country: [gb, ie, au, nz]
    text: |-
      Subject: [[Final call|Extra time|Reminder]] for the [[tree planting|playground|shopfront|river clean-up]] fund

      Community groups have until {{bait.deadline}} to apply for awards of up to {{money 2000-25000 round}}. The portal shuts at {{time round}} that day, and drafts left unsent will not be scored.
  - id: en-dam-inventory
    genre: csv
    text: |-
      structure,commissioned,condition
      [[upper spillway|intake tower|fish ladder]],{{bait.iso-date}},[[good|fair]]
      [[sluice gate|stilling basin]],{{bait.iso-date}},[[fair|poor]]
      [[turbine hall|access bridge]],{{bait.iso-date}},under review
  - id: en-partition-job
    genre: log
    text: |-
      scheduler: compacting hourly partitions of [[tide_levels|grid_load|wind_speed]]
      scheduler: partition {{bait.date-and-hour}} merged from {{number 12-480}} files
      scheduler: [[nothing left in the queue|sleeping until the next hour]]
  - id: en-company-anniversary
    genre: letter
    country: [gb, ie, au, nz]
    text: |-
      To all our stockists,

      Every company has a birthday, and ours is {{bait.past-date}}, the day the first [[kettle|bicycle frame|rocking chair|raincoat]] left the workshop. To mark the anniversary we are making {{number 120-900}} numbered copies of the original design.

      With thanks from the whole factory
  - id: en-piano-stamp
    genre: chat
    text: |-
      > any idea how old the [[piano|sewing machine|amplifier|wall clock]] at the flea market is?
      > factory stamp on the back says {{bait.short-date}}
      > [[older than it looks|nice, they built them properly then|so it'll need a service]]. [[offer half|ask if it still works|get a photo]]
  - id: en-satellite-scene
    genre: json
    text: |-
      {"collection": "[[sea ice charts|radar mosaics|cloud imagery]]", "acquired": "{{bait.compact-date}}", "medium": "[[film|magnetic tape|microfiche]]", "frames": {{number 4-220}}, "restored": [[true|false]]}
  - id: en-superseded-standard
    genre: contract
    country: [gb, ie, au, nz]
    text: |-
      {{number 3-22}}. References to the Works Standard for [[pipe welding|road markings|timber treatment|cable trenches]] mean the edition dated {{bait.recent-date}}. The edition dated {{bait.long-date}} is withdrawn and shall not be relied on for design or inspection.
  - id: en-finding-aid
    genre: markdown
    country: [gb, ie, au, nz]
    text: |-
      ## [[Canal|Tramway|Gasworks|Waterworks]] engineering drawings

      - **Covering dates:** {{bait.year-range}}
      - **Extent:** {{number 6-85}} rolls
      - **Transferred to the archive:** [[by the successor authority|when the depot closed]]
      - **Reading room hours:** {{bait.hour-range}}
  - id: en-tunnel-weekday
    genre: prompt
    country: [gb, ie, au, nz]
    text: |-
      {{instruction}}What day of the week was {{bait.past-date}}?{{/instruction}} That's when the [[road tunnel|ferry terminal|ring road|observatory]] opened, and I need it for [[a museum caption|a newsletter item|an information board]] of about {{number 3-9}}0 words.
  - id: en-lock-season
    genre: table
    country: [gb, ie]
    text: |-
      [[Canal lock|Swing bridge|Boat lift]] operating times
      Season | {{bait.day-range}}
      Daily | {{bait.hour-range}}
      Outside these times, craft must wait at the [[upper|lower|visitor]] moorings.
  - id: en-parser-test
    genre: code
    text: |-
      it('reads the opening date of [[a railway line|an airfield|a power station]]', () => {
        const asset = parseAsset({ opened: '{{bait.iso-date}}', surveyed: '{{bait.recent-date}}' });
        expect(asset.opened < asset.surveyed).toBe(true);
      });
  - id: en-lift-register
    genre: table
    country: [gb, ie, au, nz]
    text: |-
      Town hall plant and dates of installation
      [[Goods lift|Passenger lift]] | {{bait.dotted-date}}
      [[Standby generator|Main switchboard]] | {{bait.dotted-date}}
      [[Clock mechanism|Cold water tank|Air handling unit]] | {{bait.dotted-date}}
  - id: en-missing-cycle
    genre: ticket
    text: |-
      Title: [[Wave|Pollen|Snowfall|Smoke]] forecast missing for one model run
      Details: The run for {{bait.compact-date-and-hour}} (year, month, day, hour) stopped after step {{number 3-96}}, so the public map still shows the one before it.
      Severity: [[minor|moderate|major]]
  - id: en-plaque-rewrite
    genre: prompt
    country: [gb, ie, nz]
    text: |-
      {{instruction}}Make this [[livelier|shorter|easier for children to read]], but leave the date alone.{{/instruction}}

      This [[locomotive|lifeboat|fire engine|snowplough]] entered service on {{bait.long-date}}. It worked in the district for {{number 9-19}} years before being [[donated to the museum|put into storage]].
  - id: en-firmware-release
    genre: markdown
    text: |-
      # [[Thermostat|Label printer|Barcode scanner]] firmware {{number 2-8}}.{{number 0-19}}

      Released: {{bait.recent-date}}
      End of support: {{bait.deadline}}

      Fixes [[a freeze after power loss|clock drift|a flickering display]]. Settings survive the upgrade.
  - id: en-flood-mark
    text: |-
      The highest line painted on the [[mill wall|bridge pier|lock gate]] is marked {{bait.short-date}}, when the river rose {{number 9-21}} feet. The gauge books for {{bait.year-range}} [[are on show inside|can be read at the library]].
  - id: en-time-capsule
    split: holdout
    country: [gb, ie, au, nz]
    text: |-
      Builders [[lifting the library floor|repairing the bandstand|draining the fountain]] have found a [[copper|lead|steel]] box engraved "Sealed {{bait.past-date}}". Inside were {{number 3-28}} coins, a bus timetable and [[a packet of seeds|a reel of tape|a folded street plan]].
  - id: en-cask-ledger
    split: holdout
    genre: csv
    text: |-
      cask_wood;filled_yyyymmdd;last_sampled;strength
      [[sherry oak|port pipe|refill hogshead]];{{bait.compact-date}};{{bait.recent-date}};{{number 43-58}}%
      [[bourbon barrel|virgin oak]];{{bait.compact-date}};never;unknown
  - id: en-chart-axis
    split: holdout
    genre: chat
    text: |-
      Q: Why is the spike on my [[rainfall|solar output|noise level]] graph tagged {{bait.date-and-hour}}?
      A: You grouped by hour, so the minutes got chopped off. [[Change the axis format|Add a colon and two zeros|Group by day instead]] and it will read better.
