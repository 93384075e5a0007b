# The built-in domains. `fields` are a row's columns. `slots` are what the tracker has learned
# queries for: a checkpoint's weights follow their order. `search` are the slots that pick rows.
version: 1
domains:
  restaurant:
    noun: restaurant
    plural: restaurants
    about: restaurants, and booking a table for a meal
    cues: restaurant eat dine meal hungry cafe
    weak_cues: table food dinner lunch
    fields:
      name: &name {kind: term, about: the name}
      food: {kind: term, noun: type of food, about: the cuisine or type of food}
      area: &area {kind: term, about: the area or part of town}
      pricerange: &pricerange {kind: term, noun: price range, about: how cheap or expensive it is}
      address: &address {kind: text, about: the street address}
      phone: &phone {kind: text, noun: phone number, about: the phone number}
      postcode: &postcode {kind: text, about: the postcode or zip code}
      capacity: &capacity {kind: count, internal: true}
      sitting: {kind: minutes, noun: length of a sitting, internal: true}
      opens: &opens {kind: time, noun: opening time, internal: true}
      closes: &closes {kind: time, noun: closing time, internal: true}
      hours: &hours {kind: text, noun: opening hours, about: the opening hours}
      closed: &closed {kind: text, noun: closing days, about: the days and dates when it is closed}
      days: &days {kind: text, noun: opening days, internal: true}
      max_people: &max_people {kind: count, noun: largest party, internal: true}
    slots: {name: term, food: term, area: term, pricerange: term, people: count, day: day, time: time}
    search: [name, food, area, pricerange]
    booking: {kind: sitting}

  hotel:
    noun: place to stay
    plural: places to stay
    about: hotels and guesthouses, and booking a room for some nights
    cues: hotel guesthouse accommodation lodging sleep hostel
    weak_cues: room stay
    fields:
      name: *name
      type: {kind: term, about: the type of accommodation}
      area: *area
      pricerange: *pricerange
      stars: {kind: count, noun: star rating, about: how many stars it has}
      parking: {kind: flag, about: parking for a car}
      internet: {kind: flag, noun: wifi, about: wifi or internet}
      address: *address
      phone: *phone
      postcode: *postcode
      capacity: *capacity
      rooms: &rooms {kind: count, noun: number of rooms, internal: true}
      sleeps: &sleeps {kind: count, noun: people to a room, internal: true}
      rate: &rate {kind: money, noun: nightly rate, about: the price of a room for a night}
      hours: *hours
      closed: *closed
      days: *days
      opens: *opens
      closes: *closes
      max_people: *max_people
    slots: {name: term, type: term, area: term, pricerange: term, stars: count, parking: flag,
            internet: flag, people: count, day: day, stay: count}
    search: [name, type, area, pricerange, stars, parking, internet]
    booking: {kind: nights}

  attraction:
    noun: attraction
    plural: attractions
    about: sights, museums and things to do
    cues: attraction museum sight sightseeing gallery park theatre
    weak_cues: visit see
    fields:
      name: *name
      type: {kind: term, about: the type of attraction}
      area: *area
      price: {kind: money, noun: entrance fee, about: the entrance fee or price of admission}
      openhours: {kind: text, noun: opening hours, about: the opening hours}
      address: *address
      phone: *phone
      postcode: *postcode
      hours: {kind: text, noun: opening hours, internal: true}  # the same as openhours
      closed: *closed
      days: *days
      opens: *opens
      closes: *closes
    slots: {name: term, type: term, area: term}
    search: [name, type, area]

  train:
    noun: train
    plural: trains
    about: trains, and booking tickets
    cues: train rail railway
    label: id
    fields:
      id: {kind: text, noun: train ID, about: the train's number}
      departure: {kind: term, noun: starting point, about: the station that it leaves from}
      destination: {kind: term, about: the station that it goes to}
      day: {kind: day, about: the day on which it runs}
      leave: {kind: time, noun: departure time, about: the time at which it leaves}
      arrive: {kind: time, noun: arrival time, about: the time at which it arrives}
      price: {kind: money, noun: ticket price, about: the price of a ticket}
      duration: {kind: minutes, noun: travel time, about: how long the journey takes}
      capacity: *capacity
      hours: *hours
      closed: *closed
      max_people: *max_people
    slots: {departure: term, destination: term, day: day, leave: time, arrive: time, people: count}
    search: [departure, destination, day, leave, arrive]
    required: [departure, destination, day]
    booking: {kind: seats}

  taxi:
    noun: taxi
    plural: taxis
    about: ordering a taxi
    cues: taxi cab minicab
    weak_cues: ride lift
    fields:
      name: *name
      phone: *phone
      car: {kind: text, about: the make and colour of the car}
      hours: *hours
      closed: *closed
      days: *days
      opens: *opens
      closes: *closes
      max_people: *max_people
    slots: {departure: place, destination: place, leave: time, arrive: time, day: day}
    required: [departure, destination]
    booking: {kind: ride}

  hospital:
    noun: hospital
    plural: hospitals
    about: the hospital and its departments
    cues: hospital doctor clinic injured unwell
    weak_cues: hurt
    fields:
      name: *name
      department: {kind: term, about: the hospital department}
      address: *address
      phone: *phone
      postcode: *postcode
      hours: *hours
      closed: *closed
      days: *days
      opens: *opens
      closes: *closes
    slots: {department: term}
    search: [department]

  police:
    noun: police station
    plural: police stations
    about: the police
    cues: police cop robbed stolen crime mugged
    fields:
      name: *name
      address: *address
      phone: *phone
      postcode: *postcode
      hours: *hours
      closed: *closed
      days: *days
      opens: *opens
      closes: *closes

# What a domain of the operator's own is given.
declared:
  fields:
    id: {kind: text, noun: ID, internal: true}
    address: *address
    phone: *phone
    capacity: *capacity
    hours: *hours
    closed: *closed
    days: *days
    opens: *opens
    closes: *closes
    max_people: *max_people
  nights:
    rooms: *rooms
    sleeps: {kind: count, noun: number that it sleeps, about: how many people it sleeps}
    rate: *rate
  details: {people: count, day: day, time: time, stay: count}
