# What a generated template must say, and all that it may say. Patterns match lower-case text.
version: 1

# The words that it may use, given its actions. Any other word may be a fact.
neutral: >-
  a absolutely alright also an and are as at be by called can certainly could criteria do does
  find fit fits for found from get got has have help here here's how i i'd i'll i'm i've if in
  information interested is it it's its like looking looks match matches matching may me meet
  meets might my need needs now of ok okay on option or place please request requirements so
  sounds suit sure that that's the their then there there's these they they're this those to too
  try want we what which will with work would you you'd you're your
domain_words:
  restaurant: restaurant restaurants table
  hotel: hotel hotels room stay staying
  attraction: admission attraction attractions entrance
  train: leave seat seats ticket tickets train trains travel traveling travelling
  taxi: car taxi
  hospital: hospital
  police: police station
act_words:
  request: >-
    any certain choose did down give had have just kind know mind more narrow particular prefer
    preference preferences preferred search so some specific tell
  recommend: about recommend sound suggest
  select: >-
    any between certain choose either give know mind particular prefer preference preferences
    preferred specific tell
  nooffer: afraid am any aren't but don't no not places serve serving sorry unfortunately
  offerbook: ahead book booking go make reservation reserve shall should
  book: >-
    able all been book booked booking complete completed confirmed made reservation reserved set
    successful successfully was
  reqmore: all any anything assist assistance else further more other something today
  welcome: able am assist glad happy pleasure service thank very was welcome
  bye: >-
    bye contacting day enjoy glad good goodbye great hope lovely nice our rest service services
    stay system thank thanks time trip us using visit wonderful
slot_words:
  name: name
  id: id number
  choice: all available choices choose different options places serve serving them those
  food: cuisine eat food kind serve serves serving type
  type: kind sort type types
  area: area city located location part side town
  pricerange: price priced range
  stars: many rated rating star stars
  parking: include includes offer offers parking
  internet: include includes internet offer offers wifi
  address: address located
  phone: contact number phone reach reached telephone them
  postcode: code post postal postcode
  price: cost costs fee per price
  duration: duration ride take takes time travel trip
  reference: confirmation number reference
  department: department
  car: car look type
  people: guests many party people
  stay: days long many nights stay staying
  day: arrive arriving check day starting
  time: dine time
  leave: depart departing departs departure leave leaves leaving time when
  arrive: arrival arrive arrives arriving time when
  departure: depart departing departs departure leave leaves leaving picked up where
  destination: arrives arriving destination go going headed heading where
idioms: '\b(?:of course|no problem|(?:which|that|this|is) one|one (?:that|of))\b|^(?:great|excellent)[,.!]'
# Facts and promises in words that are otherwise allowed.
claims: '\bis an? (?:\S+ ){0,3}hotel\b|\[choice\][^.?!]*\[(?:name|id)\]|\bi will\b|\bi''ll\b'

# How a sentence must introduce each placeholder, which stands as `@`.
roles:
  phone: '(?:phone|contact number|their number|reach)(?:[^@\[]|\[name\]|\[id\])*@'
  postcode: '(?:post ?code|postal code)(?:[^@\[]|\[name\]|\[id\])*@|\[address\],? @'
  address: 'address(?:[^@\[]|\[name\]|\[id\])*@|\b(?:at|on) @'
  reference: '(?:reference|confirmation)(?:[^@\[]|\[name\]|\[id\])*@'
  price: '(?:price|fee|cost|admission)(?:[^@\[]|\[name\]|\[id\])*(?:is|of|costs?|be) @|costs @'
  duration: '(?:time|duration)(?:[^@\[]|\[name\]|\[id\])*(?:is|of|be) @|takes? @'
  leave: '(?:leav|depart)(?:(?!arriv)[^@])*\b(?:at|time is) @'
  arrive: 'arriv(?:(?!leav|depart)[^@])*\b(?:at|by|time is) @'
  departure: '(?:from|leaves|leaving|departs|departing) @'
  destination: '(?:\bto|arriv\w+ (?:in|at)) @'
  day: '\b(?:on|for|starting) @'
  time: '\bat @'
  people: '@ (?:people|tickets|seats|guests)|(?:table for|party of) @'
  stay: '@ nights'
  stars: '@[ -]stars?\b|rating (?:of|is) @'
  choice: '(?:there are|have|found|got) @ (?!in |that |to )'
  area: '\b(?:in|on) the @|(?:the|or) @.*\?'
  food: 'serv\w+ @|@ (?:restaurant|food|cuisine|place|options)|@ or|or @'
  pricerange: '@,? (?:price|restaurant|place|hotel|options|\[food|\[type|\[stars)|\b(?:is|are|it''s) @[.,]|\bis @ and|@ or|or @'
  type: '(?:\ban?|\bno|\bany|\[choice\]|\[pricerange\],?|priced|star|\bor) @'
  name: '(?<!\] )(?<!\ba )(?<!\bin )(?<!in the )@(?! \[)'
  id: '(?<!\] )@(?! \[)'
# These are stated, and never asked.
stated: [phone, address, postcode, reference, price]

# How a question asks for each slot. It may name no topic that it was not to ask for.
topics:
  food: 'food|cuisine'
  area: '\barea|part of|side of|location\b(?<!departure location)'
  pricerange: 'price'
  stars: 'star\b|stars'
  parking: 'parking'
  internet: 'internet|wifi'
  people: 'how many (?:people|tickets|seats|guests)'
  stay: 'how many (?:nights|days)|how long'
  day: '\bday\b'
questions:
  type: '(?:type|kind|sort) of (?:attraction|place|hotel)'
  time: '\btime\b'
  leave: '(?:time|when)\b.*(?:leav|depart|travel)|departure time'
  arrive: '(?:time|when)\b.*arrive|arrival time'
  departure: 'where\b.*(?:from|picked up)'
  destination: 'where\b.*(?:going|go\b|head|travell?(?:ing)? to)|destination'
  department: 'department'

# How each flag and each act is said. The corpus teaches no other acts.
flags:
  parking: 'parking[^?]*$'
  internet: '(?:internet|wifi)[^?]*$'
acts:
  inform: null
  recommend: null
  request: null
  select: '\] or (?:the |an? )?\[.*\?|^(?:which|do you have a preference).*\?'
  nooffer: '\b(?:no|not|don''t|aren''t)\b'
  offerbook: '(?:^|, )(?:would|shall|should|do|can|may)\b.*\b(?:book|reserv).*\?'
  book: '(?:booked|reserved|successful|able to book|all set)[^?]*$'
  reqmore: '(?:anything|something|what) (?:else|more|further).*\?|(?:that|this) be all.*\?|(?:further|more) (?:help|assistance).*\?'
  welcome: 'welcome|pleasure|glad|happy'
  bye: 'bye|(?:great|nice|good|wonderful|lovely) (?:day|trip|stay)|enjoy'
suggestion: '^how about (?:the )?\[(?:name|id)\]'
