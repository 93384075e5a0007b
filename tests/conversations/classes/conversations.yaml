version: 1
now: 2027-01-06 09:00
import: [baking.csv]

conversations:
  - name: a class has one start, which nobody is asked for
    turns:
      - user: I'd like three places on Sourdough next Tuesday
        says: "18:15"
        never_says: ["18:30", "19:00"]
      - user: "yes"
        booking: {time: "18:15", people: 3}

  - name: nobody joins halfway through
    turns:
      - user: Book Croissants for 2 people on Thursday at 7pm
        bookings: 0
        says: "18:00"

  - name: too few places is not fully booked, and the same class is offered on another day
    turns:
      - user: Book Sourdough for 2 people on Saturday at 9am
        booking: {people: 2}
      - user: Book Sourdough for 3 people on Saturday at 9am
        customer: another
        says: only room for 2 more
        never_says: [Croissants, Fresh pasta]

  - name: only what is on then is offered
    turns:
      - user: Is there anything on Thursday evening?
        says: Croissants
        never_says: [Sourdough, Fresh pasta]

  - name: a yes with a second class books the first, and offers the second when it starts
    turns:
      - user: Is there room for 2 in Fresh pasta on Thursday at 11am?
      - user: Yes. And then the croissants the same day, please.
        booking: {venue: Fresh pasta}
        says: [Croissants, "18:00"]

  - name: a part of the day leaves the classes that are on then
    turns:
      - user: Do you have anything in the evenings?
        says: [Sourdough, Croissants]
        never_says: Fresh pasta
      - user: When is the sourdough class on?
        says: Tue 6:15pm-9:15pm

  - name: a party too large for a class is told its size
    turns:
      - user: Book Sourdough for 6 people on Saturday at 9am
        says: more than 4 people

  - name: two classes back to back have no start between them
    turns:
      - user: What times have you got for Fresh pasta on Friday, for 2 people?
        says: ["11:00", "13:00"]
        never_says: ["11:30", "12:00"]

  - name: a price for each person is summed for the party
    turns:
      - user: Book Croissants on Thursday for 3 people
      - user: Yes
      - user: What will that come to altogether?
        says: is £40. That would come to £120
