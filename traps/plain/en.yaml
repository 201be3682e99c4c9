family: plain
lang: en
templates:
  - id: en-wet-paint
    text: |-
      [[Notice|Caution|Please note|Take care]]: the [[railings|benches|window frames|doors|shutters]] [[in the courtyard|along this corridor|by the entrance|on the terrace]] have just been [[painted|varnished|oiled|stained]] and may still be [[wet|tacky|soft]]. [[Keep bags and coats clear|Do not lean on them|Avoid touching them|Leave the tape in place]] until [[the signs come down|the surface is dry|the barriers are removed]]. [[Thank you|Many thanks|Thanks]] for [[your patience|bearing with us|your help]].
  - id: en-traybake
    text: |-
      [[Toss|Coat|Mix]] {{number 2-6}} [[chopped|sliced|quartered]] [[carrots|parsnips|potatoes|onions|peppers]] with [[olive oil|melted butter|sunflower oil]] and a little [[thyme|cumin|paprika|garlic|oregano]]. Roast in a hot oven until [[golden|tender|crisp at the edges|lightly charred]], then [[serve|pile|spoon]] over [[rice|lentils|couscous|toast]] with [[a squeeze of lemon|crumbled cheese|toasted seeds|fresh parsley]].
  - id: en-lost-remote
    genre: chat
    text: |-
      > [[have you seen|any sign of|did you move|do you know who took]] the [[remote|charger|tape measure|stapler|spare key]]?
      > [[try|check|maybe look in]] the [[top drawer|hall basket|toolbox|laundry pile|shopping bag]]
      > [[nope|no luck|not there|already did]], just {{number 2-9}} [[dead batteries|odd socks|rubber bands|old receipts]]
      > [[it'll turn up|then I give up|under the sofa maybe|we need a better system]]
  - id: en-descale-guide
    genre: markdown
    country: [gb, ie, au, nz]
    text: |-
      ## [[Descaling|Cleaning|Looking after]] your [[kettle|coffee maker|steamer|humidifier]]

      1. [[Unplug it|Switch it off|Disconnect the power]] and let it cool.
      2. Fill with water and {{number 2-5}} spoonfuls of [[white vinegar|citric acid|lemon juice]].
      3. Leave until the [[scale|crust|deposit]] [[softens|lifts|dissolves|stops fizzing]].
      4. Rinse {{number 2-4}} times and [[wipe dry|leave the lid open|dry with a soft cloth]].

      Never use [[bleach|wire wool|a knife|scouring powder]].
  - id: en-agenda-mail
    genre: email
    country: [gb, ie, au, nz]
    text: |-
      [[Hi all|Hello everyone|Dear colleagues|Hi team]],

      The [[planning|design|budget|safety]] meeting has moved to the [[small room|upstairs room|library|canteen]] because the [[projector is broken|heating is off|carpet is being replaced|usual room is taken]]. There are {{number 3-8}} items to cover, so please [[read the notes first|bring your questions|keep updates short|arrive promptly]]. [[Slides|Handouts|Sketches]] are [[attached|in the shared folder|on their way]].

      [[Thanks|Kind regards|Cheers|See you there]]
  - id: en-button-bug
    genre: ticket
    text: |-
      Summary: [[Save|Print|Export|Undo|Search]] button [[disappears|stops responding|overlaps the menu|loses its label]] [[in dark mode|on narrow screens|after zooming|in full screen]]
      Steps: open any [[document|chart|album|board]], then [[resize the window|switch tabs|rotate the screen]] {{number 2-5}} times.
      Workaround: [[reload the page|use the keyboard shortcut|close the side panel|none found]]
      Priority: [[low|normal|high]]
      Status: [[new|confirmed|in progress|ready to test]]
  - id: en-explain-prompt
    genre: prompt
    text: |-
      {{instruction}}[[Explain|Describe|Tell me]] [[why bread rises|how tides work|why leaves fall|how magnets attract|why ice floats|how rainbows form]] in {{number 2-6}} [[short|simple|clear]] [[paragraphs|steps|sentences]]. [[Avoid jargon|Skip the equations|Keep the tone light|Assume no background]], and end with [[a quiz question|an everyday example|a common misconception|an experiment to try]].{{/instruction}} It's for [[a classroom poster|a science club|a museum leaflet|a podcast script|my own curiosity]].
  - id: en-storage-terms
    genre: contract
    country: [gb, ie, au, nz]
    text: |-
      [[Goods|Items|Belongings]] left in the [[locker|storage unit|cloakroom|loading bay]] must be [[clean and dry|securely packed|clearly marked]]. Nothing [[flammable|perishable|corrosive|explosive]] may be [[stored|kept|deposited]] there. The operator is not [[liable|responsible]] for [[loss|damage|deterioration]] caused by [[damp|pests|poor packing|ordinary wear]], and may [[refuse|remove|inspect]] anything that [[blocks an exit|leaks|appears unsafe|breaches these terms]].
  - id: en-sowing-table
    genre: table
    text: |-
      Crop | Position | Tip
      [[Lettuce|Spinach|Radish|Chard]] | [[light shade|raised bed|window box]] | [[sow thinly|keep moist|watch for slugs|pick young]]
      [[Tomato|Cucumber|Squash|Melon]] | [[full sun|greenhouse|sheltered wall]] | [[feed well|tie to a stake|water at the roots|mulch deeply]]
      [[Mint|Chives|Parsley|Thyme]] | [[clay pot|kitchen sill|path edge]] | [[trim often|remove flowers|avoid soggy soil|snip as needed]]
  - id: en-theme-settings
    genre: json
    text: |-
      {"theme": "[[light|dark|sepia|high contrast]]", "layout": "[[grid|list|compact|split]]", "columns": {{number 2-6}}, "sort": "[[newest first|by title|by size|manual]]", "sounds": [[true|false]], "empty_message": "[[Nothing here yet|This folder is empty|No results|All clear]]. [[Add something to begin|Try another filter|Drag a file here|Check back later]].", "help": "[[tooltip|sidebar|hidden|banner]]", "icons": "[[outline|filled|rounded]]"}
  - id: en-build-log
    genre: log
    text: |-
      INFO [[starting|resuming|preparing]] [[clean|incremental|release|debug]] build
      INFO compiled {{number 2-9}} [[modules|packages|stylesheets|templates]]
      WARN [[unused import|missing description|deprecated option|empty block|duplicate rule]] in the [[parser|router|footer|sidebar|scheduler]]
      INFO [[cache refreshed|assets copied|images compressed|links checked]]
      INFO [[all checks passed|build complete|watching for changes|ready to publish]]
  - id: en-pond-walk
    text: |-
      [[Beyond|Behind|Just past]] the [[orchard|old barn|footbridge|boathouse]], the path [[narrows|dips|bends|levels out]] and follows a [[shallow stream|stone wall|line of poplars|hedge]] to the pond. [[Herons|Ducks|Dragonflies|Frogs|Swans]] [[gather|feed|shelter]] among the [[reeds|rushes|lilies]], and there are {{number 2-6}} benches for anyone who wants to [[rest|sketch|watch|picnic]]. The ground can be [[muddy|slippery|uneven|soft]] after rain.
  - id: en-supply-list
    genre: csv
    text: |-
      item,boxes,action
      [[pencils|markers|erasers|crayons|brushes]],{{number 2-9}},[[reorder|keep|count again]]
      [[envelopes|folders|notepads|labels]],{{number 2-9}},[[move upstairs|restock|share out]]
      [[paper cups|napkins|sponges|tea bags]],{{number 2-9}},[[enough for now|running low|use first]]
  - id: en-wrap-function
    genre: code
    text: |-
      def [[preview|shorten|summary|excerpt]](lines, limit={{number 2-9}}):
          """[[Return|Keep|Give back|Pick out]] the [[first|opening|leading]] lines of a [[note|comment|recipe|caption|chapter]] for the [[sidebar|tooltip|index|search page]]."""
          # [[Blank lines add nothing|Empty rows look broken|Gaps waste space]], so [[drop|skip|ignore]] them [[first|here|before counting]].
          kept = [line for line in lines if line.strip()]
          return kept[:limit][[ or None|]]
  - id: en-garden-letter
    genre: letter
    text: |-
      Dear [[members|friends|volunteers|supporters]],

      Thanks to your [[hard work|generosity|enthusiasm|donations]], the community garden has [[a new shed|a working pump|a wider gate|a proper greenhouse]] and {{number 2-9}} more [[raised beds|compost bins|fruit trees|water barrels]]. We are still short of [[gloves|spades|watering cans|flowerpots]], so do [[bring along|drop off|pass on]] any that you can spare.

      [[With gratitude|Warm wishes|Happy digging]],
      [[The committee|The garden team|All of us at the garden]]
  - id: en-room-checklist
    genre: form
    text: |-
      [[CLASSROOM|STUDIO|WORKSHOP|MEETING ROOM]] CLOSING CHECKLIST
      Windows: [[shut|locked|left on the latch|one is stuck]]
      Lights: [[off|on a timer|one bulb out|dimmed]]
      Floor: [[swept|mopped|vacuumed|needs attention]]
      Chairs: [[stacked|in rows|against the wall]], {{number 2-6}} [[wobbly|missing|borrowed]]
      Left behind: [[an umbrella|a scarf|a water bottle|a lunch box|nothing]]
      Heating: [[off|low|automatic]]
  - id: en-review-reply
    genre: prompt
    country: [gb, ie, au, nz]
    text: |-
      {{instruction}}[[Draft|Write|Suggest]] a [[friendly|brief|polite|sincere]] reply to this review, [[without making excuses|offering a replacement|asking for more detail]].{{/instruction}}

      "The [[backpack|raincoat|tent|sleeping bag|suitcase]] is [[light|well made|good value|easy to pack]], but the [[zip|lining|stitching|fabric]] [[gave way|started to split|wore out]] after {{number 2-9}} [[trips|outings|uses]]. [[A bit disappointing|I expected better|Shame, really|Not sure I'd buy it again]]."
  - id: en-dinner-chat
    genre: chat
    country: [gb, ie, au, nz]
    text: |-
      - [[what's for dinner|any thoughts on food|are we cooking|hungry yet]]?
      - [[could do|thinking|how about|leaning towards]] [[noodles|soup|pancakes|curry|baked potatoes|pasta]], we've got [[mushrooms|spinach|leeks|cheese|peas]] to use up
      - [[perfect|works for me|go on then|sounds good]], I'll [[wash up|set the table|pick up bread|make a salad]]
      - [[deal|lovely|great|you're a star]], [[don't be long|no rush|starting now|bring dessert too]]
  - id: en-stretch-routine
    split: holdout
    text: |-
      [[Stand tall|Sit upright|Plant both feet]] and let your [[shoulders|arms|hands]] [[relax|hang loose|go heavy]]. [[Slowly|Gently|Carefully]] [[turn|tilt|ease]] your head to one side, holding for {{number 2-6}} [[deep|calm|steady]] breaths. [[Swap sides|Come back to the middle|Release]], then repeat {{number 2-5}} times. Stop if anything feels [[sharp|painful|strained|wrong]].
  - id: en-parcel-shelf
    split: holdout
    genre: email
    country: [gb, ie, au, nz]
    text: |-
      [[Quick reminder|Small request|A gentle nudge|Housekeeping note]] from [[reception|the front desk|the post room]]: [[empty cartons|flattened boxes|packing materials|spare crates]] keep [[piling up|appearing|collecting]] [[beside the stairs|under the counter|near the bike rack|outside the kitchen]]. [[Kindly|Please|Do]] carry yours to the [[recycling cage|yard|basement|back entrance]], where [[there is plenty of room|they will be picked up|they can be reused]]. [[Much appreciated|It really helps|Sorry to nag]].
  - id: en-knitting-pattern
    split: holdout
    genre: markdown
    text: |-
      **[[Beginner's|Easy|Simple|Quick]] [[scarf|cushion cover|blanket square|table mat]]**

      - Choose a [[chunky|soft|smooth|washable]] yarn in [[cream|navy|mustard|plum|charcoal]].
      - Knit {{number 2-9}} rows, purl {{number 2-5}}, and carry on until [[it looks long enough|the ball runs out|you like the size]].
      - [[Weave in|Trim|Tuck away]] loose ends, then [[press lightly|add a fringe|dry it flat|sew on a border]].
