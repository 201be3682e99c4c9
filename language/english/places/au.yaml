# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ""

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Albury        | NSW | 2640 | 02
  Alice Springs | NT  | 0870 | 08
  Armidale      | NSW | 2350 | 02
  Ballarat      | VIC | 3350 | 03
  Bathurst      | NSW | 2795 | 02
  Belconnen     | ACT | 2617 | 02
  Bendigo       | VIC | 3550 | 03
  Brunswick     | VIC | 3056 | 03
  Bunbury       | WA  | 6230 | 08
  Cairns        | QLD | 4870 | 07
  Chermside     | QLD | 4032 | 07
  Devonport     | TAS | 7310 | 03
  Dubbo         | NSW | 2830 | 02
  Footscray     | VIC | 3011 | 03
  Fremantle     | WA  | 6160 | 08
  Geelong       | VIC | 3220 | 03
  Glenelg       | SA  | 5045 | 08
  Hobart        | TAS | 7000 | 03
  Launceston    | TAS | 7250 | 03
  Mackay        | QLD | 4740 | 07
  Marrickville  | NSW | 2204 | 02
  Mount Gambier | SA  | 5290 | 08
  Nightcliff    | NT  | 0810 | 08
  Norwood       | SA  | 5067 | 08
  Orange        | NSW | 2800 | 02
  Parramatta    | NSW | 2150 | 02
  Southport     | QLD | 4215 | 07
  St Kilda      | VIC | 3182 | 03
  Subiaco       | WA  | 6008 | 08
  Toowoomba     | QLD | 4350 | 07
  Townsville    | QLD | 4810 | 07
  Wagga Wagga   | NSW | 2650 | 02
  Wollongong    | NSW | 2500 | 02

streets: |
  Acacia Avenue
  Anzac Avenue
  Banksia Street
  Barkly Street
  Beach Road
  Bellbird Close
  Blaxland Road
  Boronia Street
  Bottlebrush Drive
  Campbell Street
  Casuarina Drive
  Church Street
  Coolabah Crescent
  Creek Road
  Currawong Street
  Edward Street
  Flinders Avenue
  Grevillea Place
  Hume Street
  Ironbark Road
  Jacaranda Avenue
  Jarrah Court
  Kookaburra Close
  Kurrajong Road
  Lachlan Street
  Lawson Street
  Marine Parade
  Melaleuca Drive
  Mitchell Street
  Murray Street
  Ocean Street
  Oxley Road
  Railway Parade
  River Street
  Rosella Court
  Short Street
  Showground Road
  Station Street
  Stirling Terrace
  Sturt Street
  Victoria Street
  Waratah Street
  Wattle Street
  Wentworth Avenue
  William Street
