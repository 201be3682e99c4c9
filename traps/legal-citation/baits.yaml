family: legal-citation
about: Laws, decrees, gazettes and judgments, cited by number and with no parties.
baits:
  # Greece
  greek-law:
    pattern: "[[ν.|Ν.]] [[{{number 4111-4220}}/2013|{{number 4365-4445}}/2016|{{number 4590-4645}}/2019|{{number 4775-4870}}/2021|{{number 5010-5075}}/2023]]"
  greek-decree:
    pattern: "[[π.δ.|Π.Δ.|ΠΔ]] [[{{number 10-140}}/{{number 1998-2014}}|{{number 10-85}}/{{number 2015-2022}}]]"
  pinpoint:
    pattern: "{{number 2-48}} παρ. {{number 1-5}}[[ περ. [[α|β|γ|δ]]΄|]]"
  code-article: {}
  gazette:
    pattern: "ΦΕΚ [[Β΄ {{number 400-2900}}/{{number 2012-2016}}|Β΄ {{number 400-4700}}/{{number 2017-2022}}|Α΄ {{number 10-190}}/{{number 2012-2022}}]]"
  dated-gazette:
    pattern: "[[{{number 1100-1900}}/Β΄/{{number 1-28 padded}}-05-|{{number 2300-2900}}/τ.Β'/{{number 1-28}}-7-|{{number 4100-4600}}/Β’/{{number 1-22 padded}}.11.]]{{number 2017-2020}}"
  joint-decision:
    pattern: "ΚΥΑ {{number 1000-9999}}/{{number 2012-2022}}"
    mimics: PLATE
  undated-joint-decision:
    pattern: "ΚΥΑ {{number 1000-9999}}"
    mimics: PLATE
  tax-circular:
    pattern: "ΠΟΛ[[ | | |.|. ]]{{number 1001-1230}}"
    mimics: PLATE
  revenue-decision:
    pattern: "[[Α.{{number 1001-1190}}|Ε.{{number 2001-2085}}]]/{{number 2019-2022}}"
  ministerial-decision:
    pattern: "ΥΑ {{number 100000-189999}}"
    mimics: ID_CARD
  dated-ministerial-number:
    pattern: "[[{{number 100000-299999}}/{{number 1000-9999}}|{{number 21000-69999}}/{{number 1000-9999}}|2/{{number 10000-99999}}/0026]]/[[{{number 2-27 padded}}-{{number 2-11 padded}}-|{{number 2-27 padded}}.{{number 2-11 padded}}.]]{{number 2008-2022}}"
    mimics: PHONE
  ministry-reference:
    pattern: "[[ΥΠΕΝ/[[ΔΑΟΚΑ|ΔΙΠΑ|ΔΑΠΕΕΚ]]/{{number 10000-99999}}/{{number 300-4999}}/|Δ1α/Γ.Π.οικ. {{number 10000-79999}}/|Φ.80000/οικ.{{number 10000-59999}}/{{number 300-1999}}/]]{{number 2017-2022}}"
  greek-judgment:
    pattern: "[[ΑΠ|ΣτΕ]] {{number 100-1900}}/{{number 2005-2022}}"
  appeal-judgment:
    pattern: "[[ΕφΑθ {{number 300-5900}}|ΕφΘεσ {{number 100-2400}}|ΕφΠειρ {{number 50-700}}|ΕφΠατρ {{number 30-450}}|ΔΕφΑθ {{number 300-4900}}]]/{{number 2005-2022}}"
  plenary-judgment:
    pattern: "[[ΟλΑΠ {{number 1-8}}|ΟλΣτΕ {{number 100-2400}}|ΕλΣυν Ολ. {{number 100-1900}}]]/{{number 2005-2022}}"
  greek-ecli:
    pattern: "ECLI:EL:COS:[[2018|2019|2020|2021]]:0{{number 2-6}}{{number 10-28}}A{{number 300-1400}}.{{number 12-17}}E{{number 100-3900}}"

  # The European Union
  ecli:
    pattern: "ECLI:EU:[[C|C|T]]:{{number 2012-2022}}:{{number 10-800}}"
  celex:
    pattern: "[[3{{number 2015-2022}}R{{number 100-1990 padded}}|6{{number 2008-2020}}CJ0{{number 100-560}}]]"
  eu-act: {}
  eu-case:
    pattern: "[[C|C|T]]-{{number 10-560}}/{{number 10-21}}"

  # The United States
  us-code: {}
  us-regulation: {}
  us-reporter:
    pattern: "{{number 100-990}} F.3d {{number 100-1300}}"
  database-citation:
    pattern: "WL {{number 1000000-6999999}}"
    mimics: PASSPORT
  federal-docket:
    pattern: "{{number 1-4}}:{{number 15-22}}-cv-0{{number 100-9999 padded}}"
  nine-digit-docket:
    pattern: "{{number 15-22}}0{{number 1-9}}0{{number 1000-4999}}"
    mimics: SSN
  passing-docket:
    pattern: "[[4|5]]########"
    mimics: SSN
    passes: [ca.sin]
  hyphenated-docket:
    pattern: "{{number 15-22}}-2-{{number 1000-29999 padded}}-#"
    mimics: PHONE

  # The United Kingdom, Ireland, Canada and Australia
  uk-judgment:
    pattern: "[{{number 2010-2022}}] [[EWCA Civ {{number 10-1600}}|UKSC {{number 1-34}}|EWHC {{number 100-3300}} ([[Ch|Comm|TCC]])]]"
  uk-instrument:
    pattern: "SI {{number 2005-2022}}/{{number 100-1300}}"
    mimics: PLATE
  statute-section: {}
  irish-judgment:
    pattern: "[{{number 2015-2022}}] [[IESC {{number 1-45}}|IECA {{number 10-290}}|IEHC {{number 10-700}}]]"
  irish-instrument:
    pattern: "S.I. No. {{number 20-580}}[[/| of ]]{{number 2005-2022}}"
  canadian-judgment:
    pattern: "{{number 2010-2022}} [[SCC {{number 1-45}}|ONCA {{number 20-850}}|BCSC {{number 100-2200}}|FCA {{number 10-200}}]]"
  canadian-court-file:
    pattern: "CV-[[19-006{{number 15000-32999}}|20-006{{number 35000-52999}}|21-006{{number 55000-73999}}]]-0000"
    mimics: CARD
  australian-judgment:
    pattern: "[{{number 2005-2022}}] [[HCA {{number 1-40}}|FCAFC {{number 5-170}}|NSWSC {{number 100-1300}}|VSCA {{number 10-280}}]]"
  australian-register-id:
    pattern: "F{{number 2012-2022}}[[L|C]]0{{number 100-1100 padded}}"
    mimics: DRIVING_LICENCE
