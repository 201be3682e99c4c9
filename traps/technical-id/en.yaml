family: technical-id
lang: en
templates:
  - id: pipeline-checkout
    genre: log
    text: |-
      Running job {{bait.job-id}} on shared runner {{number 1-40}}
      Fetching changes from {{bait.git-remote}}
      Checking out {{bait.digit-heavy-hash}} as detached HEAD
      [[Lint|Type check|Unit tests]] finished in {{number 8-240}}s
  - id: reindex-status
    genre: json
    text: |-
      {"index":"[[bus_stops|tide_tables|paint_colours]]","job":{{bait.job-id}},"row":{{bait.row-id}},"started":{{bait.epoch-milliseconds}},"state":"[[stalled|queued|throttled]]"}
  - id: asset-review
    genre: chat
    text: |-
      [{{time}}] design: can we ship {{bait.retina-image}} as it is?
      [{{time}}] web: it's {{number 2-9}} MB, so no. I'll compress it once the bump to {{bait.package-spec}} is merged
      [{{time}}] design: fine as long as the [[gradient doesn't band|edges stay sharp|shadow survives]]
  - id: switch-advisory
    genre: email
    text: |-
      Subject: Firmware {{bait.four-part-version =bad}} withdrawn

      Release {{=bad}} makes the [[rack switches|cooling controllers|tape libraries]] reboot after {{number 20-49}} days of uptime. Hold off installing it until {{bait.issue-key}} is closed; hotfix build {{bait.build-tag}} is in soak testing.

      Platform Engineering
  - id: mesh-faces
    genre: code
    text: |-
      // Winding order was reversed in {{bait.digit-heavy-hash}}; see {{bait.issue-key}}.
      void {{bait.scope-operator: Face::add}}(const Edge& edge) {
        assert(edges_.size() < {{number 8-64}});
        edges_.[[push_back|emplace_back]](edge);
      }
  - id: explain-trace
    genre: prompt
    text: |-
      {{instruction}}Why would a scheduled [[sitemap|thumbnail|exchange-rate]] refresh time out like this? Suggest three things to check.{{/instruction}}

      level=error trace={{bait.trace-id}} unit={{bait.service-unit}} ts={{bait.epoch-seconds}} msg="deadline exceeded after {{number 30-120}}s"
  - id: changelog-entry
    genre: markdown
    text: |-
      ## {{bait.four-part-version}} ({{date iso}})

      - Fixed [[a crash when printing empty charts|flicker on resize|rounding in the legend]].
      - Pinned `{{bait.package-spec}}` until upstream restores the old defaults.
      - Removed the unused `{{bait.retina-image}}`.
  - id: orphaned-disks
    genre: csv
    text: |-
      volume_id,purpose,size_gb,detached_at
      {{bait.digit-heavy-uuid}},[[build cache|map tiles|package mirror]],{{number 20-2000}},{{bait.epoch-seconds}}
      {{bait.uuid}},[[load-test scratch|swap|compiler output]],{{number 20-2000}},{{bait.epoch-seconds}}
  - id: migration-deadlock
    genre: ticket
    text: |-
      {{bait.issue-key}} Migration hangs on staging
      {{bait.migration-stamp}}_add_index_to_[[warehouses|tariffs|timetables]].sql waits for a lock and never gets it. The blocker is an open transaction on row {{bait.row-id}} of that table, left over from a seed script. Severity: [[medium|high]].
  - id: escrow-deposit
    genre: contract
    country: [gb, ie, au, nz]
    text: |-
      The Deposit consists of the source code of version {{bait.four-part-version}} of the [[routing|forecasting|stock control]] software, being revision {{bait.commit-hash}}. The Licensor shall refresh the Deposit within {{number 10-45}} days of each major release.
  - id: deployed-components
    genre: table
    text: |-
      Component	Version	Revision
      [[tile-server|geocoder]]	{{bait.four-part-version}}	{{bait.digit-heavy-hash}}
      [[queue-broker|image-proxy]]	{{bait.four-part-version}}	{{bait.digit-heavy-hash}}
  - id: base-image
    genre: code
    text: |-
      FROM registry.example.com/base/[[node|builder]]@{{bait.digest}}
      WORKDIR /srv/site
      RUN npm install --save-exact {{bait.package-spec}}
      COPY static/{{bait.retina-image}} public/
  - id: duplicate-sequence
    text: |-
      The outage began when the table of [[rainfall readings|pollen counts|wind samples]] handed out id {{bait.row-id}} twice. Both writers had restored the same snapshot, {{bait.digit-heavy-uuid}}, and so both believed that they owned the sequence. Charts were stale for {{number 11-85}} minutes.
  - id: unit-failure
    genre: log
    text: |-
      {{time seconds}} systemd[1]: {{bait.service-unit =unit}}: Main process exited, code=exited, status=[[1/FAILURE|2/INVALIDARGUMENT|203/EXEC]]
      {{time seconds}} systemd[1]: {{=unit}}: Scheduled restart job, restart counter is at {{number 2-40}}.
      {{time seconds}} launcher: resuming [[font subsetting|log rotation|tile rendering]] batch {{bait.object-id}}
  - id: submodule-prompt
    genre: prompt
    text: |-
      {{instruction}}Write a [[bash|PowerShell|Python]] script that adds {{bait.git-remote}} as a submodule, pins it to {{bait.commit-hash}} and stops with a clear message if the working tree is dirty.{{/instruction}}
  - id: greek-tender-feed
    genre: json
    text: |-
      {
        "buyer_type": "Greek [[municipality|port authority|public university]]",
        "subject": "[[Heating oil|Office furniture|Air conditioners]]",
        "kimdis_notice": "{{bait.adam-notice}}",
        "diavgeia_ada": "{{bait.ada}}",
        "estimated_eur": {{money 30000-400000 round machine}}
      }
  - id: subsidiary-invoice
    genre: email
    text: |-
      Subject: myDATA connector is live

      The Greek subsidiary's first intercompany invoice, for [[warehouse racking|freight recharges|packaging film]], went through at {{time}} and came back with {{bait.register-label: MARK}} {{bait.mark}}. Connector build {{bait.build-tag}} can now go out to the other group companies.
  - id: certificate-lint
    genre: chat
    text: |-
      the cert linter keeps moaning about [[{{bait.object-identifier: 2.5.29.37}}, which is just the OID for extended key usage|{{bait.object-identifier: 2.5.29.31}}, which is just the OID for CRL distribution points|{{bait.object-identifier: 2.5.29.14}}, which is just the OID for the subject key identifier]]. ok to mute that rule? pipeline {{bait.job-id}} has failed on it {{number 3-9}} times now
  - id: crash-report
    genre: form
    text: |-
      AUTOMATED TEST RIG: CRASH SUMMARY
      Application: [[plotter|label designer|scene viewer]]
      File version: {{bait.four-part-version}}
      Faulting frame: [[{{bait.scope-operator: Codec::decode}}|{{bait.scope-operator: Surface::fade}}|{{bait.scope-operator: Facade::begin}}]]
      Test run: {{bait.uuid}}
      Reproduced: {{number 2-9}} times out of 10
  - id: dead-letters
    genre: json
    text: |-
      {"topic":"[[shelf-prices|ferry-timetable|boiler-pressure]]","offset":{{bait.row-id}},"ts":{{bait.epoch-milliseconds}},"error":"schema mismatch"}
      {"topic":"dead-letter","message_id":{{bait.object-id}},"attempts":{{number 3-12}}}
  - id: feed-review
    genre: markdown
    text: |-
      **Review: changes requested**

      `{{bait.scope-operator: Feed::add}}` is called once for every [[product|recipe|weather alert]], so the export makes {{number 400-9000}} queries. Batch them, please. The slow run is at https://ci.example.net/runs/{{bait.object-id}}/profile if you want the flame graph.
  - id: simulation-queue
    split: holdout
    text: |-
      Overnight the cluster dropped task {{bait.job-id}}, a [[glacier melt|protein folding|wind tunnel]] simulation, after {{number 6-40}} hours. Its last checkpoint is stamped {{bait.epoch-seconds}} and can only be read by version {{bait.four-part-version}} of the solver, so that release has to stay installed.
  - id: mirror-script
    split: holdout
    genre: code
    text: |-
      #!/bin/sh
      # Keeps the offline copy of the [[handbook|style guide|icon set]] fresh.
      git clone --depth {{number 1-50}} {{bait.mirror-remote}} /tmp/mirror
      test -f /tmp/mirror/img/{{bait.retina-image}} || exit 1
      systemctl reload {{bait.service-unit}}
  - id: missing-star
    split: holdout
    genre: ticket
    text: |-
      Sky survey: record {{bait.row-id}} has no [[magnitude|parallax|spectral class]]
      It came in with exposure {{bait.digit-heavy-uuid}}, and the loader skipped {{number 2-60}} neighbouring stars too. Searching the logs for {{bait.trace-id}} brings up the whole ingest.
