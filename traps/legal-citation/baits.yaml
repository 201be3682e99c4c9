family: legal-citation
about: Laws, decrees, gazettes and judgments, cited by number and with no parties.
baits:
  greek-law:
    pattern: "[[ν.|Ν.]] [[4{{number 100-199}}/2013|44##/2016|46##/2019|48##/2021|50##/2023]]"
  greek-decree:
    pattern: "[[π.δ.|Π.Δ.|ΠΔ]] {{number 10-140}}/{{number 1998-2022}}"
  gazette:
    pattern: "ΦΕΚ [[Β΄ {{number 400-6900}}|Α΄ {{number 10-250}}]]/{{number 2012-2022}}"
  joint-decision:
    pattern: "ΚΥΑ {{number 1000-9999}}/{{number 2012-2022}}"
    mimics: PLATE
  greek-judgment:
    pattern: "[[ΑΠ|ΣτΕ]] {{number 100-1900}}/{{number 2005-2022}}"
    mimics: ID_CARD
  uk-judgment:
    pattern: "[{{number 2005-2022}}] [[EWCA Civ {{number 10-1800}}|UKSC {{number 1-55}}]]"
  us-reporter:
    pattern: "{{number 100-990}} F.3d {{number 100-1300}}"
