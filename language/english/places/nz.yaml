# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ""

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Ashburton        |  | 7700 | 03
  Auckland         |  | 1024 | 09
  Blenheim         |  | 7201 | 03
  Cambridge        |  | 3434 | 07
  Christchurch     |  | 8014 | 03
  Dunedin          |  | 9016 | 03
  Feilding         |  | 4702 | 06
  Gisborne         |  | 4010 | 06
  Greymouth        |  | 7805 | 03
  Hamilton         |  | 3204 | 07
  Hastings         |  | 4122 | 06
  Invercargill     |  | 9810 | 03
  Levin            |  | 5510 | 06
  Lower Hutt       |  | 5010 | 04
  Masterton        |  | 5810 | 06
  Napier           |  | 4110 | 06
  Nelson           |  | 7010 | 03
  New Plymouth     |  | 4310 | 06
  Oamaru           |  | 9400 | 03
  Palmerston North |  | 4410 | 06
  Porirua          |  | 5022 | 04
  Pukekohe         |  | 2120 | 09
  Queenstown       |  | 9300 | 03
  Rotorua          |  | 3010 | 07
  Taupō            |  | 3330 | 07
  Tauranga         |  | 3110 | 07
  Timaru           |  | 7910 | 03
  Upper Hutt       |  | 5018 | 04
  Wellington       |  | 6011 | 04
  Whakatāne        |  | 3120 | 07
  Whanganui        |  | 4500 | 06
  Whangārei        |  | 0110 | 09

streets: |
  Aorangi Road
  Beach Road
  Bealey Street
  Bledisloe Street
  Buller Street
  Church Street
  Clyde Street
  Cook Street
  Domain Road
  Fergusson Drive
  Fitzherbert Street
  Gladstone Road
  Grey Street
  Harbour View Road
  Havelock Street
  Hīnau Street
  Huia Street
  Jellicoe Street
  Kahikatea Drive
  Karaka Street
  Kauri Street
  Kererū Place
  Kōwhai Avenue
  Mānuka Street
  Marine Parade
  Matai Street
  Miro Street
  Moana Avenue
  Ngaio Road
  Nīkau Crescent
  Pōhutukawa Drive
  Pūriri Street
  Racecourse Road
  Ranfurly Street
  Rātā Street
  Rimu Road
  Ruapehu Street
  Seddon Street
  Selwyn Street
  Tasman Street
  Tawa Terrace
  Tōtara Street
  Tūī Crescent
  Weka Place
