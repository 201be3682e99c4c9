# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ABCEGHJKLMNPRSTVWXYZ

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Barrie        | ON | L4N #@# | 705
  Brampton      | ON | L6Y #@# | 905
  Burnaby       | BC | V5H #@# | 604
  Calgary       | AB | T2N #@# | 403
  Charlottetown | PE | C1A #@# | 902
  Edmonton      | AB | T6E #@# | 780
  Fredericton   | NB | E3B #@# | 506
  Gatineau      | QC | J8T #@# | 819
  Guelph        | ON | N1H #@# | 519
  Halifax       | NS | B3H #@# | 902
  Hamilton      | ON | L8P #@# | 905
  Kelowna       | BC | V1Y #@# | 250
  Kingston      | ON | K7L #@# | 613
  Kitchener     | ON | N2H #@# | 519
  Laval         | QC | H7N #@# | 450
  Lethbridge    | AB | T1J #@# | 403
  London        | ON | N6A #@# | 519
  Mississauga   | ON | L5B #@# | 905
  Moncton       | NB | E1C #@# | 506
  Montréal      | QC | H2J #@# | 514
  Ottawa        | ON | K1S #@# | 613
  Red Deer      | AB | T4N #@# | 403
  Regina        | SK | S4S #@# | 306
  Saskatoon     | SK | S7N #@# | 306
  St. John's    | NL | A1C #@# | 709
  Surrey        | BC | V3T #@# | 604
  Thunder Bay   | ON | P7B #@# | 807
  Toronto       | ON | M5V #@# | 416
  Vancouver     | BC | V6K #@# | 604
  Victoria      | BC | V8V #@# | 250
  Windsor       | ON | N9A #@# | 519
  Winnipeg      | MB | R3M #@# | 204

streets: |
  Aberdeen Avenue
  Albert Street
  Aspen Drive
  Balsam Street
  Birch Crescent
  Brock Street
  Cartier Street
  Cedar Crescent
  Champlain Avenue
  Church Street
  Confederation Drive
  Dominion Street
  Dufferin Avenue
  Elgin Street
  Evergreen Place
  Frontenac Street
  Glenwood Crescent
  Harbourview Drive
  Hemlock Street
  Heritage Way
  Huron Street
  King Street
  Lakeshore Road
  Lansdowne Avenue
  Laurier Avenue
  Lorne Avenue
  Mackenzie Drive
  Maple Street
  Mountain Road
  Northridge Boulevard
  Pinecrest Road
  Poplar Avenue
  Prince Street
  Princess Street
  Queen Street
  Railway Avenue
  Riverside Drive
  Selkirk Avenue
  Simcoe Street
  Spruce Avenue
  Tamarack Court
  Trillium Way
  Victoria Avenue
  Water Street
  Wellington Crescent
