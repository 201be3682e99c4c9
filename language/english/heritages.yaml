# Given names and surnames that go together in English-speaking countries, one a line. Model-written.
# Every surname suits a man and a woman. Some entries are also everyday words, on purpose.

- origin: British
  m: |
    Alfie
    Archie
    Barnaby
    Bill
    Callum
    Chris
    Clive
    Colin
    Edmund
    Frank
    Giles
    Graham
    Grant
    Harvey
    Hugh
    Ian
    Jack
    Keith
    Lewis
    Mark
    Miles
    Neil
    Nigel
    Oliver
    Philip
    Ray
    Rob
    Rupert
    Simon
    Stuart
    Toby
    Trevor
    Will
  f: |
    Abigail
    Alison
    Amber
    April
    Beatrice
    Charlotte
    Daisy
    Dawn
    Eleanor
    Faith
    Florence
    Freya
    Gemma
    Gillian
    Grace
    Harriet
    Hazel
    Heather
    Holly
    Hope
    Imogen
    Ivy
    Joy
    June
    Lily
    May
    Olive
    Penny
    Philippa
    Poppy
    Rose
    Ruby
    Summer
    Violet
  surnames: |
    Abbott
    Ainsworth
    Appleby
    Archer
    Ashworth
    Atherton
    Baker
    Banks
    Barlow
    Bell
    Bird
    Bishop
    Blackwell
    Bradshaw
    Bridges
    Brook
    Butcher
    Carpenter
    Chadwick
    Chambers
    Church
    Clegg
    Cook
    Cross
    Day
    Drinkwater
    Eastwood
    Fairclough
    Farmer
    Field
    Fletcher
    Ford
    Fox
    Frost
    Gardener
    Goodwin
    Green
    Hall
    Hargreaves
    Hartley
    Hill
    Holloway
    Hunt
    King
    Knight
    Lamb
    Lane
    Little
    Long
    Marsh
    Mason
    Moss
    Nash
    Ogden
    Page
    Park
    Pickering
    Porter
    Price
    Radcliffe
    Rowntree
    Sharp
    Shepherd
    Short
    Small
    St Clair
    Stone
    Swift
    Thackeray
    Underwood
    Wainwright
    Ward
    Waters
    Weaver
    Wells
    West
    Whitaker
    White
    Winter
    Wood
    Woodhouse
    Young

- origin: Irish
  m: |
    Barry
    Brendan
    Cathal
    Cian
    Ciarán
    Colm
    Conor
    Dara
    Darragh
    Declan
    Diarmuid
    Dónal
    Eoin
    Fergal
    Fionn
    Kevin
    Liam
    Niall
    Oisín
    Pádraig
    Rónán
    Ruairí
    Séamus
    Seán
    Tadhg
  f: |
    Áine
    Aisling
    Aoife
    Bríd
    Caoimhe
    Ciara
    Clodagh
    Deirdre
    Eimear
    Fiona
    Gráinne
    Maeve
    Mairéad
    Méabh
    Niamh
    Nuala
    Orla
    Róisín
    Sadhbh
    Saoirse
    Sinéad
    Siobhán
    Sorcha
    Úna
  surnames: |
    Barrett
    Boyle
    Brady
    Breathnach
    Brennan
    Burke
    Byrne
    Cahill
    Carroll
    Casey
    Clancy
    Coughlan
    Cullen
    Daly
    de Búrca
    Delaney
    Dempsey
    Devlin
    Doherty
    Donnelly
    Doyle
    Duffy
    Dunne
    Egan
    Farrell
    FitzGerald
    Fitzpatrick
    Flanagan
    Flynn
    Foley
    Gallagher
    Hanlon
    Healy
    Hegarty
    Hennessy
    Kavanagh
    Keane
    Kearney
    Keogh
    Kinsella
    Lynch
    Maguire
    Maher
    McCarthy
    McDonagh
    McGrath
    McLoughlin
    McMahon
    McNamara
    Moloney
    Moran
    Mulcahy
    Murphy
    Nolan
    O'Brien
    O'Callaghan
    O'Connell
    O'Donovan
    O'Driscoll
    O'Dwyer
    O'Keeffe
    O'Leary
    O'Mahony
    O'Neill
    O'Reilly
    O'Shea
    O'Sullivan
    Power
    Quigley
    Quinn
    Sheehan
    Sweeney
    Tierney
    Walsh
    Whelan

- origin: Scottish
  m: |
    Alasdair
    Angus
    Calum
    Craig
    Douglas
    Duncan
    Euan
    Fergus
    Finlay
    Fraser
    Hamish
    Iain
    Murray
    Ross
  f: |
    Ailsa
    Catriona
    Eilidh
    Elspeth
    Iona
    Isla
    Kirsty
    Mhairi
    Moira
    Morag
    Rhona
    Shona
    Skye
  surnames: |
    Abernethy
    Baird
    Buchanan
    Chisholm
    Crawford
    Cruickshank
    Dalgleish
    Drummond
    Farquhar
    Forsyth
    Galbraith
    Gillespie
    Guthrie
    Kerr
    Lennox
    MacAskill
    MacDougall
    Macfarlane
    MacInnes
    Mackay
    MacKinnon
    MacLeod
    Macpherson
    McAllister
    McCulloch
    McIntyre
    Menzies
    Muir
    Munro
    Ogilvie
    Rennie
    Sinclair
    Strachan
    Urquhart

- origin: Welsh
  m: |
    Aled
    Bryn
    Dafydd
    Dewi
    Emrys
    Geraint
    Gethin
    Huw
    Ieuan
    Iwan
    Owain
    Rhodri
    Rhys
    Siôn
  f: |
    Angharad
    Bethan
    Carys
    Catrin
    Cerys
    Eleri
    Ffion
    Lowri
    Megan
    Nia
    Rhiannon
    Seren
    Siân
  surnames: |
    Anwyl
    Bebb
    Beddoes
    Bevan
    Beynon
    Bowen
    Cadwallader
    Davies
    Eynon
    Gittins
    Gough
    Griffiths
    Gwynne
    Havard
    Hopkins
    Howells
    Jenkins
    Llewellyn
    Lloyd
    Maddox
    Meredith
    Mostyn
    Parry
    Powell
    Pritchard
    Probert
    Prosser
    Prothero
    Pugh
    Rees
    Treharne
    Vaughan

- origin: French and Québécois
  m: |
    Antoine
    Benoît
    Émile
    Étienne
    François
    Gaétan
    Guillaume
    Jean-Luc
    Jérôme
    Marc-André
    Mathieu
    Olivier
    Rémi
    Sébastien
  f: |
    Amélie
    Anaïs
    Chloé
    Élise
    Émilie
    Geneviève
    Hélène
    Josée
    Léa
    Manon
    Marie-Claude
    Mélanie
    Noémie
    Sylvie
  surnames: |
    Beaulieu
    Bélanger
    Bergeron
    Boucher
    Caron
    Cloutier
    Côté
    D'Amours
    de Villiers
    Deschênes
    Desjardins
    du Plessis
    Dubois
    Fortin
    Fournier
    Gagné
    Gagnon
    Gauthier
    Girard
    L'Heureux
    Lachance
    Lavoie
    Le Gall
    Lefèvre
    Lévesque
    Morin
    Ouellet
    Pelletier
    Poirier
    Rousseau
    St-Pierre
    Thibault
    Tremblay

- origin: Dutch
  m: |
    Bas
    Bram
    Daan
    Floris
    Hendrik
    Jeroen
    Joost
    Maarten
    Pieter
    Sander
    Thijs
    Wouter
  f: |
    Anneke
    Anouk
    Femke
    Fleur
    Ineke
    Liesbeth
    Lotte
    Maaike
    Marieke
    Marloes
    Sanne
    Saskia
  surnames: |
    Bakker
    Brouwer
    de Boer
    de Graaf
    de Groot
    de Jong
    de Vries
    de Wit
    Dekker
    Dijkstra
    Hoekstra
    Huisman
    Jansen
    Kuipers
    Meijer
    Mulder
    Postma
    Smit
    ten Brink
    ter Horst
    van Dam
    van den Berg
    van der Linden
    van der Meer
    van der Veen
    van Dijk
    van Leeuwen
    van Vliet
    Verhoeven
    Visser

- origin: German
  m: |
    Andreas
    Dieter
    Florian
    Günter
    Jörg
    Jürgen
    Klaus
    Lukas
    Matthias
    Stefan
    Tobias
    Uwe
  f: |
    Anja
    Annika
    Birgit
    Claudia
    Dörte
    Heike
    Jutta
    Katrin
    Petra
    Sabine
    Silke
    Ursula
  surnames: |
    Bauer
    Böhm
    Brandt
    Fuchs
    Günther
    Hartmann
    Hoffmann
    Jäger
    Kaiser
    Keller
    Köhler
    König
    Krüger
    Lehmann
    Möller
    Müller
    Neumann
    Pfeiffer
    Richter
    Schäfer
    Schneider
    Schröder
    Schulz
    Vogel
    von Ahlen
    von der Heide
    Weber
    Winkler
    Ziegler
    Zimmermann

- origin: Italian
  m: |
    Alessandro
    Carlo
    Davide
    Enzo
    Fabio
    Giacomo
    Gianluca
    Lorenzo
    Marco
    Matteo
    Niccolò
    Salvatore
  f: |
    Alessia
    Chiara
    Concetta
    Elisa
    Federica
    Francesca
    Giovanna
    Giulia
    Ilaria
    Paola
    Silvia
    Valentina
  surnames: |
    Barbieri
    Bellini
    Bianchi
    Cantù
    Caruso
    Colombo
    Conti
    D'Agostino
    D'Amico
    D'Angelo
    De Luca
    De Santis
    Dell'Acqua
    Di Marco
    Di Pietro
    Esposito
    Fontana
    Gallo
    Giordano
    La Rosa
    Lombardi
    Marchetti
    Moretti
    Pellegrini
    Ricci
    Rinaldi
    Rizzo
    Russo
    Santoro
    Vitale

- origin: Spanish
  m: |
    Alejandro
    Álvaro
    Andrés
    Carlos
    Diego
    Ignacio
    Javier
    Joaquín
    José
    Juan Carlos
    Ramón
    Raúl
    Rubén
    Tomás
  f: |
    Ana María
    Beatriz
    Begoña
    Carmen
    Dolores
    Inés
    Lucía
    María
    Marisol
    Mercedes
    Pilar
    Rocío
    Sofía
    Ximena
  surnames: |
    Aguilar
    Álvarez
    Benítez
    Cabrera
    Castañeda
    Castillo
    de la Cruz
    de la Fuente
    de la Torre
    de León
    del Río
    del Valle
    Delgado
    Domínguez
    Espinoza
    Fuentes
    Gutiérrez
    Herrera
    Ibáñez
    Jiménez
    Medina
    Méndez
    Muñoz
    Navarro
    Núñez
    Ordóñez
    Peña
    Quiñones
    Ramírez
    Salazar
    Vázquez

- origin: Portuguese
  m: |
    Afonso
    António
    Bruno
    Duarte
    Gonçalo
    Henrique
    João
    Nuno
    Paulo
    Rui
    Simão
    Tiago
  f: |
    Benedita
    Catarina
    Conceição
    Fátima
    Filipa
    Graça
    Inês
    Joana
    Leonor
    Luísa
    Margarida
    Raquel
  surnames: |
    Almeida
    Antunes
    Araújo
    Azevedo
    Barbosa
    Brandão
    Cardoso
    Carvalho
    Correia
    Cunha
    da Costa
    da Rocha
    da Silva
    de Sousa
    dos Reis
    dos Santos
    Falcão
    Fonseca
    Gonçalves
    Guimarães
    Machado
    Magalhães
    Monteiro
    Nogueira
    Pereira
    Pinheiro
    Ribeiro
    Simões
    Tavares
    Teixeira

- origin: Polish
  m: |
    Bartosz
    Grzegorz
    Jakub
    Krzysztof
    Maciej
    Marek
    Michał
    Paweł
    Piotr
    Tomasz
    Łukasz
    Wojciech
  f: |
    Agnieszka
    Aleksandra
    Beata
    Dorota
    Ewa
    Jadwiga
    Justyna
    Katarzyna
    Magdalena
    Małgorzata
    Weronika
    Zofia
  surnames: |
    Adamczyk
    Bąk
    Baran
    Błaszczyk
    Cieślak
    Duda
    Dudek
    Gajda
    Jóźwiak
    Kaczmarek
    Kowalczyk
    Kozioł
    Krawczyk
    Król
    Kubiak
    Marciniak
    Mazur
    Michalak
    Nowak
    Pawlak
    Pietrzak
    Sikora
    Sobczak
    Stępień
    Szewczyk
    Walczak
    Wieczorek
    Wójcik
    Woźniak
    Wróbel
    Zając

- origin: Nordic
  m: |
    Anders
    Bjørn
    Eirik
    Göran
    Håkon
    Henrik
    Lars
    Magnus
    Mikko
    Nils
    Rasmus
    Søren
  f: |
    Aino
    Åsa
    Astrid
    Birgitta
    Freja
    Ingrid
    Karin
    Linnéa
    Maja
    Mette
    Sigrid
    Solveig
  surnames: |
    Åberg
    Andersson
    Bergström
    Björklund
    Dahl
    Eklund
    Engström
    Forsberg
    Halvorsen
    Haugen
    Hedlund
    Holm
    Jørgensen
    Kjær
    Korhonen
    Kristiansen
    Lindqvist
    Lund
    Mäkinen
    Mikkelsen
    Møller
    Nieminen
    Nygaard
    Nyström
    Rasmussen
    Sjöberg
    Solberg
    Sørensen
    Østergaard
    Virtanen

- origin: Turkish
  m: |
    Ahmet
    Barış
    Burak
    Can
    Cem
    Emre
    Gökhan
    Hüseyin
    Kerem
    Mehmet
    Murat
    Serkan
  f: |
    Aslı
    Ayşe
    Burcu
    Derya
    Ebru
    Elif
    Esra
    Gül
    Merve
    Özlem
    Selin
    Zeynep
  surnames: |
    Acar
    Aksoy
    Aktaş
    Arslan
    Aydın
    Bozkurt
    Bulut
    Çakır
    Çelik
    Çetin
    Demir
    Doğan
    Erdem
    Güler
    Güneş
    Karaca
    Kaya
    Keskin
    Kılıç
    Koç
    Korkmaz
    Özdemir
    Özkan
    Öztürk
    Polat
    Şahin
    Şimşek
    Yalçın
    Yıldız
    Yılmaz

- origin: Arab
  m: |
    Adel
    Bilal
    Faisal
    Hassan
    Ibrahim
    Karim
    Khaled
    Mahmoud
    Nabil
    Omar
    Samir
    Tariq
    Yousef
    Ziad
  f: |
    Aisha
    Amal
    Dalia
    Fatima
    Hala
    Huda
    Layla
    Mariam
    Nadia
    Noor
    Rania
    Salma
    Samira
    Yasmin
  surnames: |
    Abboud
    Abdel-Rahman
    Abu Zaid
    al-Amin
    al-Hakim
    al-Jabri
    al-Khatib
    al-Masri
    al-Najjar
    Al-Sayed
    Awad
    Barakat
    Ben Salem
    Darwish
    El-Amrani
    El-Sherif
    Farouk
    Ghanem
    Habib
    Haddad
    Hamdan
    Jaber
    Kassem
    Khalil
    Khoury
    Mansour
    Nassar
    Qasim
    Saleh
    Shaheen

- origin: Indian
  m: |
    Aditya
    Amit
    Anil
    Arjun
    Deepak
    Harpreet
    Karthik
    Nikhil
    Pranav
    Rajesh
    Rohan
    Sanjay
    Suresh
    Vikram
  f: |
    Ananya
    Anjali
    Deepa
    Divya
    Kavita
    Lakshmi
    Meera
    Neha
    Pooja
    Priya
    Shreya
    Simran
    Sunita
    Swati
  surnames: |
    Agarwal
    Banerjee
    Bhatt
    Chatterjee
    Chaudhary
    D'Souza
    Desai
    Deshpande
    Dhillon
    Ghosh
    Gill
    Gupta
    Iyer
    Joshi
    Krishnan
    Kulkarni
    Malhotra
    Mehta
    Menon
    Mistry
    Mukherjee
    Nair
    Patel
    Pillai
    Rao
    Reddy
    Sandhu
    Shah
    Sharma
    Subramanian
    Trivedi
    Venkataraman

- origin: Chinese
  m: |
    Bo
    Chun-Kit
    Gang
    Hao
    Jian
    Jun
    Ka-Ho
    Lei
    Ming
    Tao
    Weijie
    Zhiqiang
  f: |
    Fang
    Hui
    Jiayi
    Jing
    Lan
    Mei
    Mei-Ling
    Ting
    Wing-Yan
    Xiaoling
    Xiuying
    Yan
  surnames: |
    Chan
    Chen
    Cheung
    Chow
    Feng
    Fong
    Gao
    Guo
    He
    Ho
    Hsu
    Huang
    Kwok
    Lam
    Lau
    Leung
    Li
    Liang
    Lin
    Liu
    Ng
    Sun
    Tan
    Tsang
    Wang
    Wong
    Wu
    Xu
    Yang
    Zhang
    Zhao
    Zhou

- origin: Vietnamese
  m: |
    Bảo
    Cường
    Dũng
    Hải
    Hùng
    Khoa
    Long
    Minh
    Nam
    Quang
    Tuấn
    Đức
  f: |
    Chi
    Hạnh
    Hoa
    Hương
    Linh
    Mai
    Ngọc
    Nhung
    Phương
    Thảo
    Thủy
    Trang
  surnames: |
    Đặng
    Bùi
    Cao
    Châu
    Diệp
    Dương
    Hồ
    Hoàng
    Huỳnh
    Đinh
    Kiều
    Lê
    Lương
    Lưu
    Lý
    Ngô
    Nguyễn
    Đỗ
    Đoàn
    Phạm
    Phan
    Phùng
    Quách
    Tạ
    Trần
    Trịnh
    Trương
    Võ
    Vũ
    Vương

- origin: Korean
  m: |
    Do-yun
    Dong-hyun
    Hyun-woo
    Jae-won
    Ji-ho
    Joon-young
    Min-jun
    Sang-woo
    Seo-jun
    Sung-min
    Tae-yang
  f: |
    Eun-ji
    Ha-eun
    Hye-jin
    Ji-woo
    Mi-kyung
    Min-seo
    Seo-yeon
    So-young
    Su-bin
    Ye-jin
    Yu-na
  surnames: |
    Ahn
    Bae
    Baek
    Cha
    Cho
    Choi
    Han
    Heo
    Hong
    Hwang
    Jang
    Jeon
    Jung
    Kang
    Kim
    Ko
    Kwak
    Kwon
    Lim
    Moon
    Noh
    Oh
    Ryu
    Seo
    Shin
    Song
    Yoo
    Yoon

- origin: Japanese
  m: |
    Daiki
    Haruto
    Hiroshi
    Kazuya
    Kenji
    Naoki
    Ryota
    Satoshi
    Shota
    Takumi
    Yuto
  f: |
    Aiko
    Akane
    Ayumi
    Emi
    Haruka
    Keiko
    Misaki
    Sakura
    Tomoko
    Yui
    Yumiko
  surnames: |
    Abe
    Aoki
    Endo
    Fujita
    Fukuda
    Goto
    Hasegawa
    Hashimoto
    Hayashi
    Ikeda
    Inoue
    Ishikawa
    Ito
    Kato
    Kimura
    Kobayashi
    Kondo
    Maeda
    Matsumoto
    Mori
    Nakamura
    Ogawa
    Okada
    Saito
    Sasaki
    Shimizu
    Takahashi
    Tanaka
    Watanabe
    Yamada
    Yamamoto
    Yoshida

- origin: Nigerian
  m: |
    Adebayo
    Ayodele
    Babatunde
    Chidi
    Chinedu
    Emeka
    Femi
    Ikenna
    Kayode
    Obinna
    Segun
    Sunday
  f: |
    Adaeze
    Amaka
    Blessing
    Bukola
    Chiamaka
    Folake
    Funmilayo
    Ifeoma
    Ngozi
    Nkechi
    Precious
    Yetunde
  surnames: |
    Adebowale
    Adeleke
    Adeyemi
    Afolabi
    Ajayi
    Akinola
    Anyanwu
    Balogun
    Bello
    Chukwu
    Eze
    Fashola
    Ibekwe
    Igwe
    Lawal
    Nnadi
    Nwachukwu
    Nwosu
    Obi
    Ogunbanjo
    Ogunleye
    Ojo
    Okafor
    Okeke
    Okoro
    Oladipo
    Olaniyan
    Onyeka
    Oyewole
    Uzor

- origin: Ghanaian
  m: |
    Ebo
    Fiifi
    Kofi
    Kojo
    Kwabena
    Kwaku
    Kwame
    Kwasi
    Nii
    Prince
    Yaw
  f: |
    Abena
    Adwoa
    Afua
    Akosua
    Akua
    Ama
    Comfort
    Efua
    Esi
    Mercy
    Patience
    Yaa
  surnames: |
    Acheampong
    Addo
    Adjei
    Adomako
    Agyeman
    Amoah
    Ampofo
    Ankrah
    Ansah
    Antwi
    Appiah
    Asamoah
    Asante
    Bediako
    Boateng
    Bonsu
    Danso
    Darko
    Donkor
    Frimpong
    Gyamfi
    Lamptey
    Mensah
    Nyarko
    Ofori
    Opoku
    Osei
    Owusu
    Quaye
    Sarpong
    Tetteh
    Yeboah

- origin: Māori
  m: |
    Ariki
    Hēmi
    Hōhepa
    Ihaia
    Manaaki
    Matiu
    Nikau
    Rāwiri
    Tama
    Tāne
    Wiremu
  f: |
    Anahera
    Aroha
    Hana
    Hinewai
    Huia
    Kiri
    Maia
    Mārama
    Mere
    Moana
    Ngaio
  surnames: |
    Hēnare
    Herewini
    Hohaia
    Kāwhia
    Keepa
    Kīngi
    Mahuika
    Marsters
    Ngata
    Nīkora
    Paewai
    Pāora
    Parata
    Pōmare
    Pōtae
    Rāpata
    Rewiti
    Ruatapu
    Tāmihana
    Tangaere
    Taurima
    Te Huia
    Te Kani
    Te Moana
    Te Rangi
    Tīpene
    Tūhiwai
    Waaka
    Wihongi

- origin: Pacific
  m: |
    Fetu
    Ioane
    Iosefa
    Malakai
    Mosese
    Pita
    Semisi
    Sione
    Tavita
    Tevita
    Viliami
  f: |
    Ana
    Losa
    Lupe
    Malia
    Mele
    Salote
    Sefina
    Sela
    Sina
    Talia
    Teuila
  surnames: |
    Ah Kuoi
    Aumua
    Fa'alogo
    Faleafa
    Fifita
    Finau
    Fonua
    Fuimaono
    Havili
    Kaufusi
    Latu
    Leota
    Lolohea
    Ma'afu
    Mahe
    Moala
    Palelei
    Pulu
    Sapolu
    Seumalo
    Tamapua
    Taufa
    Tu'ipulotu
    Tuiasosopo
    Tupou
    Vaifale
    Vainikolo
    Vea
