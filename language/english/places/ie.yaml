# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ACDEFHKNPRTVWXY

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Athlone       | Co. Westmeath | N37 @#@# | 090
  Ballina       | Co. Mayo      | F26 @#@# | 096
  Bray          | Co. Wicklow   | A98 @#@# | 01
  Carlow        |               | R93 @#@# | 059
  Castlebar     | Co. Mayo      | F23 @#@# | 094
  Cavan         |               | H12 @#@# | 049
  Clonmel       | Co. Tipperary | E91 @#@# | 052
  Cobh          | Co. Cork      | P24 @#@# | 021
  Cork          |               | T12 @#@# | 021
  Drogheda      | Co. Louth     | A92 @#@# | 041
  Dublin 3      |               | D03 @#@# | 01
  Dublin 8      |               | D08 @#@# | 01
  Dublin 15     |               | D15 @#@# | 01
  Dundalk       | Co. Louth     | A91 @#@# | 042
  Dún Laoghaire | Co. Dublin    | A96 @#@# | 01
  Ennis         | Co. Clare     | V95 @#@# | 065
  Galway        |               | H91 @#@# | 091
  Kilkenny      |               | R95 @#@# | 056
  Killarney     | Co. Kerry     | V93 @#@# | 064
  Letterkenny   | Co. Donegal   | F92 @#@# | 074
  Limerick      |               | V94 @#@# | 061
  Mallow        | Co. Cork      | P51 @#@# | 022
  Mullingar     | Co. Westmeath | N91 @#@# | 044
  Naas          | Co. Kildare   | W91 @#@# | 045
  Navan         | Co. Meath     | C15 @#@# | 046
  Portlaoise    | Co. Laois     | R32 @#@# | 057
  Sligo         |               | F91 @#@# | 071
  Swords        | Co. Dublin    | K67 @#@# | 01
  Tralee        | Co. Kerry     | V92 @#@# | 066
  Tullamore     | Co. Offaly    | R35 @#@# | 057
  Waterford     |               | X91 @#@# | 051
  Wexford       |               | Y35 @#@# | 053

streets: |
  Abbey Street
  Ardmore Park
  Ashbrook Avenue
  Barrack Street
  Beechwood Park
  Bridge Street
  Brookfield Close
  Castle Street
  Cathedral Road
  Chapel Street
  Church Road
  Cluain Mór Avenue
  College Road
  Connolly Street
  Convent Road
  Davitt Road
  Emmet Place
  Fairgreen Road
  Friary Lane
  Glebe Road
  Glenview Drive
  Grattan Square
  Harbour Road
  Hazelwood Grove
  Lower Main Street
  Main Street
  Market Square
  Meadowbrook Court
  Mill Road
  New Road
  Oaklands Drive
  Old Coach Road
  Parnell Road
  Pearse Street
  Riverside Walk
  Rockfield Avenue
  Sarsfield Terrace
  St Brigid's Terrace
  St Patrick's Road
  Station Road
  Strand Road
  Upper John Street
  Wolfe Tone Street
  Woodlawn Park
