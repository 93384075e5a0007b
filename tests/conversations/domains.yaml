# Finding, asking and booking in each of the sample town's domains.
version: 1
now: 2027-01-06 09:00  # a Wednesday

conversations:
  - name: a restaurant is found, described and booked
    turns:
      - user: a cheap italian place in the centre
        belief: {restaurant: {food: italian, pricerange: cheap, area: centre}}
        venue: Trattoria Sole
        says: $name
      - user: What's their address and phone number?
        says: [$address, $phone]
        bookings: 0
      - user: Book a table for 4 people on Friday at 19:30
        booking: {venue: Trattoria Sole, date: 2027-01-08, people: 4, time: "19:30"}
        says: [$reference, Friday 8 January, "19:30"]
      - user: Thanks, that's all
        actions_any: [bye, welcome]
        booking: null
        bookings: 1

  - name: a hotel is found, described and booked
    turns:
      - user: I need a cheap guesthouse in the south
        venue: Towpath Cottage
        says: $name
      - user: Does it have parking?
        says: no parking
        venue: Towpath Cottage
      - user: And what is the postcode?
        says: $postcode
      - user: Please book it for 2 people for 3 nights from Saturday
        booking: {venue: Towpath Cottage, date: 2027-01-09, people: 2, stay: 3}
        says: [$reference, Saturday 9 January]

  - name: a hotel is found by its stars and amenities
    turns:
      - user: Is there a 5 star hotel in the west with parking and wifi?
        belief: {hotel: {stars: 5, area: west, parking: yes, internet: yes}}
        venue: Priory Manor
        says: $name

  - name: a train is the earliest to leave, and is booked
    turns:
      - user: I need a train from Wexcombe to Kingsmouth on Friday, leaving after 09:30
        venue: WX1006
        says: $id
      - user: How much is a ticket, and how long does it take?
        says: [$price, $duration]
      - user: Book 2 tickets please
        booking: {venue: WX1006, date: 2027-01-08, people: 2}
        says: $reference

  - name: a train is the latest to arrive in time
    turns:
      - user: I'm looking for a train to Aldersham
        actions: train-request
      - user: From Wexcombe on Thursday, arriving by 12:00
        venue: WX1045
        says: $id
        bookings: 0

  - name: a taxi is booked once it has a time
    turns:
      - user: I need a taxi from Priory Manor to Jade Lantern
        actions: taxi-request
        bookings: 0
      - user: Leaving at 18:45
        booking: {domain: taxi, departure: priory manor, destination: jade lantern, leave: "18:45"}
        says: $reference
      - user: What's their phone number?
        says: 01632 960400
        bookings: 1

  - name: an attraction is found and described
    turns:
      - user: Is there a museum in the east?
        venue: The Steam Shed
        says: $name
      - user: How much is the entrance fee, and what's the address?
        says: [$price, $address]
      - user: When is it open?
        says: $openhours

  - name: a hospital department is found and described
    turns:
      - user: I need the hospital's cardiology department
        venue: {department: cardiology}
      - user: What is the phone number and the postcode?
        says: [01632 960501, WX2 9HQ]

  - name: the police are found and described
    turns:
      - user: Where is the police station?
        says: 2 Watch Lane
      - user: And their phone number?
        says: 01632 960600

  - name: any time will do for a train
    turns:
      - user: I need a train from Kingsmouth to Wexcombe on Friday
      - user: any time is fine
        says: leaves at
      - user: book it for 2
        bookings: 1
