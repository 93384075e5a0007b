version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [huts.csv]

conversations:
  - name: a hut is let whole, at one price and to one party
    turns:
      - user: Book Godwit for 3 people for 2 nights from 5 March
        booking: {venue: Godwit, people: 3}
        says: £400
        never_says: rooms
      - customer: other
        user: Book Godwit for 2 people for 1 night on 6 March
        actions: nobook
        says: Curlew
        bookings: 0

  - name: only those that sleep the party are listed
    turns:
      - user: I need a hut for 4 people
        says: [Dunlin, Plover, Godwit, £110]
        never_says: Curlew

  - name: the cheapest is of those that sleep the party
    turns:
      - user: What is your cheapest hut for 3 people?
        says: Dunlin

  - name: a comparison gives what differs, and can be chosen from
    turns:
      - user: What's the difference between Plover and Dunlin?
        says: [£120, £110, sauna]
      - user: Do they both allow dogs?
        never_says: [Curlew, Godwit]
      - user: I'll go with the cheaper one
        venue: Dunlin

  - name: the price of several nights is added up
    turns:
      - user: How much would Plover be for 3 nights?
        says: £360

  - name: a column about dogs says nothing of cats
    turns:
      - user: Can I bring my cat to Curlew?
        actions: unknown
        never_says: allows dogs

  - name: a day of the month is in the month in hand
    turns:
      - user: Book Curlew for 2 people for 2 nights from 11 April
      - user: Change it to the 13th
        booking: {date: 2027-04-13}

  - name: a night that is named is one night
    turns:
      - user: Is Plover free on Friday night for 2 people?
        says: 1 night

  - name: which ones have it is a search, though one is in hand
    turns:
      - user: Tell me about Plover
      - user: Which huts allow dogs?
        says: [Curlew, Dunlin, Godwit]

  - name: two dates in a row are two nights
    turns:
      - user: Is Plover free for the 4th and 5th February for two people?
        says: [2 nights, Thursday 4 February]

  - name: a month that is named apart from its day still counts
    turns:
      - user: We'd like Plover for a week in June, from the 12th, two people
        says: [7 nights, 12 June]

  - name: a dog in the party is something to choose by
    turns:
      - user: We want a hut for the three of us and our whippet
        says: Dunlin
        never_says: Plover

  - name: the following weekend is a week later
    turns:
      - user: Book Plover for 2 people for 2 nights from 15 January
        booking: {date: 2027-01-15}
      - user: Could we move it to the following weekend?
        says: 22 January

  - name: the night after the last one lengthens the stay
    turns:
      - user: Book Plover for 2 people for 2 nights from 15 January
        booking: {date: 2027-01-15}
      - user: Can we have the Sunday night too?
        says: [3 nights, Friday 15 January]

  - name: the most cheap is the cheapest
    turns:
      - user: Which hut is the most cheap?
        says: Curlew

  - name: a second hut has the nights of the first, and its own yes
    turns:
      - user: Book Curlew for one couple and Dunlin for the other, 2 nights from 12 March
      - user: Yes
        booking: {venue: Curlew, people: 2}
        says: Dunlin
        bookings: 1
      - user: Yes please
        booking: {venue: Dunlin, date: 2027-03-12, stay: 2}
        bookings: 2

  - name: the cheapest is of those that meet the wishes, and says so
    turns:
      - user: We'd like a hut with a sauna for 2 people, for 2 nights from 19 March
      - user: The least expensive one please
        says: [Plover, Of those that suit you]

  - name: a week from a date is the length of a stay
    turns:
      - user: Could we have Plover, the four of us, a week from the 9th of April?
        says: [7 nights, 9 April]

  - name: a vague reason does not hide a step
    turns:
      - user: Book Godwit for 5 people for 2 nights from 26 March
        bookings: 1
      - user: Oh no, that's Easter weekend. Can you push it back a week?
        says: 2 April

  - name: a month that was spoken of is kept for the date
    turns:
      - user: Have you got a hut for 4 of us for a weekend in June?
      - user: Friday the 11th, two nights, in Plover
        says: 11 June

  - name: a party that no hut takes is refused, and not given the list
    turns:
      - user: I need a hut for 15 people for 2 nights from 5 March
        never_says: Which would you like
        bookings: 0

  - name: only the huts that are free on those nights are listed
    turns:
      - user: Book Dunlin for 4 people for 2 nights from 5 March
        bookings: 1
      - customer: other
        user: Have you a hut for 4 people for 2 nights from 5 March?
        says: [Plover, Godwit]
        never_says: Dunlin

  - name: a party too large for the first of two huts is shared between them
    turns:
      - user: We're two couples and would like to book Curlew and Dunlin for 2 nights from 16 April
        says: [Curlew, 2 people]

  - name: a listed hut is picked by its price
    turns:
      - user: Have you a hut for 4 people for 2 nights from 5 March?
      - user: the 120 one
        says: Plover
        never_says: Dunlin

  - name: two huts are added up
    turns:
      - user: Book Curlew for one couple and Dunlin for the other, 2 nights from 23 April
      - user: Yes
      - user: Yes please
        bookings: 2
      - user: How much is that altogether?
        says: £380

  - name: the day on which they go home ends the stay
    turns:
      - user: Plover for 4 please, we come on 5 July and go home on 8 July
        says: 3 nights

  - name: a total is asked for without naming a price
    turns:
      - user: Tell me about Curlew
      - user: Two of us, 14 May, 3 nights. What does that come to?
        says: £240

  - name: a limit under a "not" is turned round
    turns:
      - user: Which huts allow dogs? I can't spend more than £100 a night
        says: Curlew
        never_says: Dunlin

  - name: not until a day is from that day, in the month in hand
    turns:
      - user: Is Plover free for 2 people on Friday 5 March for 2 nights?
      - user: Sorry, we won't get there until Saturday. Still 2 nights.
        says: Saturday 6 March to Monday 8 March
      - user: No wait, arriving Sunday 7th
        says: Sunday 7 March

  - name: asked which have a thing, it lists those, however often
    turns:
      - user: We'd love to come but we have a collie. Which ones allow dogs?
        says: [Curlew, Dunlin, Godwit]
        never_says: Plover
      - user: Sorry, but which huts allow dogs?
        says: [Curlew, Dunlin, Godwit]
        never_says: Plover

  - name: what one hut lacks is not said of the business
    turns:
      - user: Which huts allow dogs?
      - user: Any others?
        says: Plover
        never_says: We don't allow

  - name: the cheapest of a few is not called the cheapest of all
    turns:
      - user: What's the difference between Plover and Godwit?
      - user: Which of them is cheaper?
        says: [Of those, Plover]
      - user: And what is your cheapest hut?
        says: Curlew

  - name: the cheapest of those listed can be ordered with its details
    turns:
      - user: Which huts have a sauna?
      - user: Book the cheapest of those for 2 people for 2 nights from 5 March
        says: [Plover, 5 March]

  - name: children who are then counted are counted once
    turns:
      - user: We're coming with the kids, 2 adults and 3 children. Is Godwit free from 5 March for 2 nights?
        belief: {hut: {people: "5"}}

  - name: a party that a comparison names is kept
    turns:
      - user: What's the difference between Plover and Dunlin?
      - user: Which is cheaper for three people?
        belief: {hut: {people: "3"}}

  - name: those that have what the one in hand lacks are listed
    turns:
      - user: Does Plover take dogs?
      - user: Pity. Which huts can she come to?
        says: [Curlew, Dunlin]
        never_says: Plover

  - name: the cheaper of two that were priced in turn is one of those
    turns:
      - user: How much is Godwit?
      - user: And Plover?
      - user: We'll take the cheaper one
        venue: Plover

  - name: a choice from the list stands beside a question about it
    turns:
      - user: I'd like to book a hut for three of us, this Saturday, one night
        actions: select
      - user: Dunlin. Does it take dogs?
        never_actions: select
        venue: Dunlin

  - name: time away rules nothing out
    turns:
      - user: My husband and I fancy a few days away with our labrador. Have you anything from 22 January for three nights?
        says: Curlew
        never_says: Plover
