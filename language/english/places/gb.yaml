# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ABDEFGHJLNPQRSTUWXYZ

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Bath                |  | BA2 #@@  | 0117 496 0
  Belfast             |  | BT9 #@@  | 028 9649 6
  Birmingham          |  | B14 #@@  | 0121 496 0
  Bolton              |  | BL3 #@@  | 0161 496 0
  Bootle              |  | L20 #@@  | 0151 496 0
  Bradford            |  | BD7 #@@  | 0113 496 0
  Bristol             |  | BS7 #@@  | 0117 496 0
  Bromley             |  | BR1 #@@  | 020 7946 0
  Cardiff             |  | CF14 #@@ | 029 2018 0
  Coventry            |  | CV6 #@@  | 0121 496 0
  Croydon             |  | CR0 #@@  | 020 7946 0
  Durham              |  | DH1 #@@  | 0191 498 0
  Edinburgh           |  | EH6 #@@  | 0131 496 0
  Gateshead           |  | NE8 #@@  | 0191 498 0
  Glasgow             |  | G12 #@@  | 0141 496 0
  Harrow              |  | HA2 #@@  | 020 7946 0
  Leeds               |  | LS6 #@@  | 0113 496 0
  Leicester           |  | LE2 #@@  | 0116 496 0
  Lisburn             |  | BT28 #@@ | 028 9649 6
  Liverpool           |  | L17 #@@  | 0151 496 0
  London              |  | E17 #@@  | 020 7946 0
  London              |  | N16 #@@  | 020 7946 0
  London              |  | SE15 #@@ | 020 7946 0
  London              |  | SW18 #@@ | 020 7946 0
  Manchester          |  | M20 #@@  | 0161 496 0
  Musselburgh         |  | EH21 #@@ | 0131 496 0
  Newcastle upon Tyne |  | NE6 #@@  | 0191 498 0
  Paisley             |  | PA2 #@@  | 0141 496 0
  Penarth             |  | CF64 #@@ | 029 2018 0
  Reading             |  | RG1 #@@  | 0118 496 0
  Rotherham           |  | S65 #@@  | 0114 496 0
  Sheffield           |  | S10 #@@  | 0114 496 0
  Solihull            |  | B91 #@@  | 0121 496 0
  Stockport           |  | SK4 #@@  | 0161 496 0
  Sunderland          |  | SR4 #@@  | 0191 498 0
  Wokingham           |  | RG40 #@@ | 0118 496 0

streets: |
  Albert Road
  Alexandra Road
  Ash Grove
  Beech Avenue
  Bramble Close
  Bridge Street
  Brook Lane
  Castle Street
  Cavendish Road
  Chapel Lane
  Chestnut Close
  Church Lane
  Clarence Street
  Coronation Road
  Cromwell Road
  Fairfield Road
  George Street
  Grange Road
  Green Lane
  Hawthorn Crescent
  High Street
  Highfield Road
  Kingsley Avenue
  Larch Way
  Laurel Gardens
  Manor Road
  Market Place
  Meadow Close
  Mill Lane
  Moorland Road
  North Street
  Oakfield Road
  Orchard Close
  Park Crescent
  Priory Gardens
  Queen's Road
  Railway Terrace
  Rectory Lane
  School Lane
  Springfield Road
  St John's Road
  Stanley Street
  Station Road
  Vicarage Road
  Victoria Terrace
  Windmill Drive
