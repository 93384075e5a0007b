version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [boats.csv, faq.csv]

conversations:
  - name: rows with names of their own and one address are one business
    turns:
      - user: Can you cater for allergies?
        says: our FAQ
        never_actions: offerbook

  - name: a total says that extras are on top, and the fee for what they bring is told once
    turns:
      - user: I'd like a boat for two of us and our spaniel, 2 nights from 7 May
      - user: Scoter please
        says: [£300 before any extras, £12 a night]
      - user: Una Marsh, 07700 900321
        never_says: £12

  - name: one row's closure is not told as the whole business's
    turns:
      - user: Book Teal for 2 people for 2 nights from 5 February
        says: For Teal, we're closed 1 December to 31 March

  - name: nor is one row's size
    turns:
      - user: Book Teal for 4 people for 2 nights from 7 May
        says: it can't take more than 2 people

  - name: a baby takes no bed, and the staff hear of it
    turns:
      - user: Book Teal for two adults and a baby for 1 night on 7 May
        never_actions: nobook
      - user: Una Marsh, 07700 900321
      - user: "yes"
        booking: {people: 2, note: two adults and a baby}

  - name: a need that was told with a question reaches the booking
    turns:
      - user: My husband has a gluten allergy. Can you cope with that?
        actions: answer
      - user: Book Wigeon for 2 people for 1 night on 7 May
      - user: Una Marsh, 07700 900321
        says: My husband has a gluten allergy
      - user: "yes"
        booking: {note: My husband has a gluten allergy}

  - name: a need that they deny is no note
    turns:
      - user: I don't have a nut allergy. Can you cater for allergies though?
      - user: Book Wigeon for 2 people for 1 night on 7 May
      - user: Una Marsh, 07700 900321
        never_says: note

  - name: the nights are priced for each of those compared
    turns:
      - user: What's the difference between Wigeon and Scoter?
      - user: What would four nights come to in each?
        says: [£520, £600]

  - name: something else gives up the word that only named the one refused
    turns:
      - user: Is the barge free on 5 February for 1 night for 2 people?
        actions: nobook
      - user: Is there anything else with a stove that night?
        says: Wigeon
        never_says: Scoter

  - name: a column that describes what was asked is told beside the general answer
    turns:
      - user: Tell me about Wigeon
      - user: Does it have its own cooker?
        says: galley

  - name: a feast before a range of dates contradicts nothing
    turns:
      - user: Scoter for 2 people at Easter, 26th to 29th March
        says: [Friday 26 March, 3 nights]

  - name: to arrive later and leave on the same day is a shorter stay
    turns:
      - user: Can I have Wigeon from Friday 5 February for 4 nights, 3 people
      - user: Ann Poole 07700 900123
      - user: "yes"
        booking: {stay: 4}
      - user: we'll arrive on the Saturday instead but leave on the same day
        says: [3 nights, Tuesday 9 February]

  - name: a search for what lacks something finds what lacks it
    turns:
      - user: which boats don't allow pets?
        venue: Wigeon

  - name: at least so many beds is a bound, and no party
    turns:
      - user: boats that sleep at least 3
        says: [Wigeon, Scoter]
        never_says: Teal

  - name: a bare question about a charge is of the thing that was spoken of
    turns:
      - user: I need one that takes dogs
      - user: is there a charge?
        says: £12 a night

  - name: once the dates are known, what is closed is not listed
    turns:
      - user: what's available on 5 February for 2 nights
        says: [Wigeon, Scoter]
        never_says: Teal

  - name: a pet is no person, and is told that it cannot come
    turns:
      - user: Book Wigeon for me and my dog on 5 February for 2 nights
        says: [1 person, doesn't allow pets]

  - name: a note that the sheet rules out is told so
    turns:
      - user: Book Wigeon for 2 on 5 February for 2 nights, we're bringing our dog
        says: doesn't allow pets
