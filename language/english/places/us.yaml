# Real towns and typical street names. Model-written; a street is not tied to a town.
postcodeLetters: ""

# town | region | postcode (# a digit, @ a letter) | area code
towns: |
  Albany         | NY | 122## | 518
  Albuquerque    | NM | 871## | 505
  Atlanta        | GA | 303## | 404
  Austin         | TX | 787## | 512
  Baltimore      | MD | 212## | 410
  Boise          | ID | 8370# | 208
  Boston         | MA | 021## | 617
  Brooklyn       | NY | 112## | 718
  Charlotte      | NC | 282## | 704
  Chicago        | IL | 606## | 312
  Cleveland      | OH | 441## | 216
  Columbus       | OH | 432## | 614
  Denver         | CO | 802## | 303
  Des Moines     | IA | 503## | 515
  Detroit        | MI | 482## | 313
  Houston        | TX | 770## | 713
  Indianapolis   | IN | 462## | 317
  Kansas City    | MO | 641## | 816
  Louisville     | KY | 402## | 502
  Madison        | WI | 537## | 608
  Miami          | FL | 331## | 305
  Minneapolis    | MN | 554## | 612
  Nashville      | TN | 372## | 615
  New Orleans    | LA | 701## | 504
  Omaha          | NE | 681## | 402
  Philadelphia   | PA | 191## | 215
  Phoenix        | AZ | 850## | 602
  Pittsburgh     | PA | 152## | 412
  Portland       | OR | 972## | 503
  Providence     | RI | 0290# | 401
  Richmond       | VA | 232## | 804
  Sacramento     | CA | 958## | 916
  Salt Lake City | UT | 841## | 801
  San Diego      | CA | 921## | 619
  San Francisco  | CA | 941## | 415
  Seattle        | WA | 981## | 206
  St. Louis      | MO | 631## | 314
  Tucson         | AZ | 857## | 520

streets: |
  Alder Street
  Aspen Court
  Bayview Drive
  Birchwood Lane
  Briarwood Drive
  Canyon Road
  Cedar Street
  Cherry Lane
  Chestnut Street
  Church Street
  College Avenue
  Cottonwood Drive
  Country Club Road
  Creekside Drive
  Cypress Avenue
  Deer Run Road
  Dogwood Lane
  East 14th Street
  Fairview Avenue
  Forest Drive
  Franklin Street
  Grant Avenue
  Hickory Lane
  Highland Avenue
  Hillcrest Drive
  Jefferson Avenue
  Lakeview Boulevard
  Laurel Street
  Lincoln Avenue
  Locust Street
  Magnolia Boulevard
  Maple Avenue
  Meadowbrook Lane
  Mill Street
  North 3rd Street
  Oak Street
  Orchard Road
  Pine Street
  Prospect Place
  Railroad Avenue
  Ridge Road
  South 22nd Street
  Spruce Street
  Sycamore Circle
  Walnut Street
  West Main Street
  Willow Way
  Woodland Terrace
