# Each column's other names, the surest first. Case, spaces and punctuation do not matter.
columns:
  id: [venue id, service id]  # another "Service" or "Code" need not be unique, so is no key
  name: [venue name, venue, business name, company name, property name, listing name,
         establishment name, trading name, company, firm, business, title, place, property,
         establishment]
  food: [cuisine, cuisines, food type, cuisine type, type of food, type of cuisine, serves cuisine,
         kitchen, type, category, categories, style]
  area: [district, neighbourhood, neighborhood, part of town, quarter, zone, locality, region, town,
         location, addr suburb, addr district, address locality, addr city]
  pricerange: [price band, price level, price category, price bracket, price tier, pricing, price,
               prices, cost, budget]
  address: [street address, full address, address line 1, address 1, addr, street, addr full,
            addr street, formatted address, street name]
  housenumber: [addr housenumber, street number, house no]
  phone: [telephone, phone number, telephone number, tel, phone no, tel no, telephone no,
          contact number, contact phone, formatted phone number, mobile, contact mobile]
  postcode: [postal code, zip, zip code, addr postcode]
  capacity: [seats, covers, seating, seating capacity, max capacity, max guests, guests, beds,
             places, spaces, spots, class size]
  max_people: [max party, max party size, maximum party, maximum party size, largest party, biggest table, largest table,
               party limit, max group, max group size, maximum group size, largest group,
               maximum people]
  rooms: [number of rooms, no of rooms, room count, total rooms, bedrooms, units, how many,
          quantity, qty]
  sleeps: [people per room, guests per room, room sleeps, max occupancy, occupancy]
  rate: [nightly rate, room rate, rate per night, price per night, nightly price, per night,
         room price, cost per night, rates]
  sitting: [sitting minutes, sitting mins, sitting length, sitting time, sitting duration,
            turn time, table time]
  opens: [open, opening, opening time, opens at, open from, open time]
  closes: [close, closing, closing time, closes at, open until, close time]
  hours: [opening hours, opening times, hours, open times, open hours, business hours,
          hours of operation, operating hours, trading hours, working hours, kitchen hours,
          serving times, service hours, office hours, shop hours, surgery hours, clinic hours]
  openhours: [open]  # and those of hours
  days: [open days, days open, opening days, working days, day]
  closed: [closed on, closed days, days closed, closing days, closed dates, closures, days off]
  type: [kind, category, accommodation type, property type, venue type, categories, tourism]
  stars: [star, star rating, rating]
  parking: [free parking, car park, car parking, has parking, parking available]
  internet: [wifi, free wifi, has wifi, free internet, internet access, wifi available, wlan]
  price: [entrance fee, entry fee, admission, admission fee, admission price, entry price,
          ticket price, fare, fee, cost, entry, entrance]
  departure: [from, origin, from station, departure station, origin station, departs from,
              departing from]
  destination: [to, to station, destination station, arrival station, dest, going to]
  day: [days, weekday, day of week, day of the week, runs, runs on, running days]
  leave: [leave at, leaves, leaves at, leave time, departs, depart, departs at, departure time,
          depart time, dep time, dep, departing, departure]
  arrive: [arrive by, arrives, arrives at, arrive at, arrive time, arrival time, arrival, arr time,
           arr, arriving]
  duration: [journey time, travel time, minutes]
  car: [vehicle, car type, vehicle type]
  department: [dept, ward, unit, clinic]
  question: [questions, q, faq]
  answer: [answers, a, reply, response]
  venue: [venue name, venue id, name, business, business name, place, property, branch, location]

timetable_id: [train id, train no, train number, service id, service number, venue id, code, ref,
               train, service]

# What a file, a sheet or a column of names may be called.
domains:
  restaurant: [restaurant, dining, eatery, eateries, cafe]
  hotel: [hotel, guesthouse, accommodation, lodging]
  attraction: [attraction, sight, museum]
  train: [train, timetable, rail]
  taxi: [taxi, cab]
  hospital: [hospital]
  police: [police, police station]
  faq: [faq]

# Headers that any kind of venue may have, and so say nothing of which kind it is.
vague: [type, category, categories, style, kind, rating, price, prices, cost, open, unit, hours,
        minutes, venue type, code, ref, service, rate, rates, units, places, spaces, how many, quantity, qty]
