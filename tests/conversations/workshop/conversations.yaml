version: 1
now: 2027-01-06 09:00  # a Wednesday
import: [services.csv, faq.csv]

conversations:
  - name: a service is found by some of its words, and read back
    turns:
      - user: Can I get my bow rehaired on Friday at 2pm?
        says: Bow rehairing
        bookings: 0

  - name: two services are compared by some of their words
    turns:
      - user: Which is cheaper, a bridge or a bow?
        says: [£48, £60]
        never_says: £15

  - name: one person's hours are not given as the business's
    turns:
      - user: Book a violin bridge fitting on Friday at 10am
        says: Edda
        never_says: [our opening hours, we're closed]
      - user: What are your opening hours?
        says: [Edda, Rune]
        never_says: our opening hours

  - name: a day's hours are those of everybody who works then
    turns:
      - user: Are you open next Wednesday?
        says: ["09:00", "19:00"]

  - name: after an hour is not at that hour
    turns:
      - user: I'd like a bow rehairing on Friday before 1pm
        says: ["11:00", "12:00"]
        bookings: 0

  - name: a weekday in a change is the one beside the booking
    turns:
      - user: Book a bow rehairing on 11 February at 3pm
        booking: {date: 2027-02-11}
      - user: Please move it to Saturday
        booking: {date: 2027-02-13}

  - name: a booking is found without the title that it was made under
    turns:
      - user: Book a bow rehairing on Friday at 3pm. My name is Dr. Ada Okoro, 07700 900123
        bookings: 1
      - customer: later
        user: I have a booking and need to move it an hour later
      - customer: later
        user: Ada Okoro, 07700 900123
        says: "16:00"

  - name: an answer's own words find its entry
    turns:
      - user: Could you collect my cello?
        says: within ten miles

  - name: asking what cancelling costs cancels nothing
    turns:
      - user: Book a bow rehairing on Friday at 3pm
      - user: Would there be a charge if I cancelled?
        says: day's notice
        bookings: 1

  - name: somebody who leaves halfway is told that nothing is booked
    turns:
      - user: I'd like to book a bow rehairing
      - user: thanks, bye
        says: isn't booked

  - name: two questions about several services keep each figure with its own
    turns:
      - user: How much are they and how long do they take?
        never_says: minutes and the duration

  - name: a name ends with its sentence
    turns:
      - user: Book a bow rehairing on Friday at 2pm. It's for Petra Lindqvist. My mobile is 07700 900321
        never_says: My mobile

  - name: a weekday after "next week" is of that week
    turns:
      - user: I'd like to book a guitar restringing next week
        never_actions: invalid
      - user: Thursday
        says: 14 January

  - name: of two days, the one with room is offered
    turns:
      - user: Is there a slot for a bow rehairing at 2pm on Sunday or Saturday?
        says: Saturday 9 January
        bookings: 0

  - name: a weekday picks among the dates that were listed
    turns:
      - user: Is there a slot for a bow rehairing at 2pm on Friday 22nd or Saturday 23rd?
        says: both days
      - user: Saturday
        says: 23 January

  - name: the price does not say what it includes
    turns:
      - user: Does the price of a bow rehairing include tax?
        never_says: £60

  - name: a further order straight after begins when the first ends
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        booking: {time: "14:00"}
      - user: Can I also book a guitar restringing straight after?
        says: "14:45"

  - name: who is in on a day is never somebody who is not
    turns:
      - user: Is guitar restringing open on Friday?
        never_says: Edda

  - name: a time that is ruled out is not taken
    turns:
      - user: Is there a slot for a bow rehairing on Friday at 4pm?
      - user: Yes 4pm, not 4:30
        never_says: "16:30"

  - name: a booking that is pushed back a day stays in its week
    turns:
      - user: Book Guitar restringing on Tuesday at 2pm
        booking: {date: 2027-01-12}
      - user: Can you move it to Wednesday?
        says: 13 January

  - name: two services in the customer's words are taken one after the other
    turns:
      - user: I have a bow to rehair and a guitar to restring, could you book both for Friday at 2pm?
        says: [Bow rehairing, Guitar restringing]

  - name: a question after a no is not passed over
    turns:
      - user: How long does a bow rehairing take?
      - user: No, I meant how many weeks will the hair last for me?
        never_says: Anything else

  - name: who works a day is answered by each one's hours
    turns:
      - user: Who works on Saturdays?
        says: Rune

  - name: where there is no party, a bare number in a change is the hour
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        booking: {time: "14:00"}
      - user: Sorry, could we make it 5 instead?
        says: "17:00"

  - name: a yes to a second booking at the same time makes it
    turns:
      - user: Book Guitar restringing on Wednesday 13 January at 2pm
        bookings: 1
      - user: Please book another one for my brother at the same time
        bookings: 1
      - user: Yes please
        bookings: 2

  - name: who does a service is a question of its staff
    turns:
      - user: Who does the bow rehairing, Edda or Rune?
        says: Rune
        never_says: Edda

  - name: since when is no day to book
    turns:
      - user: My bow has been shedding since yesterday, can I book a bow rehairing on Friday at 2pm?
        never_says: passed
        says: 8 January

  - name: two services are added up
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        bookings: 1
      - user: Please also book Guitar restringing on Saturday at noon
        bookings: 2
      - user: What does that cost altogether?
        says: £75

  - name: money, beside a cancellation, is about its terms
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        bookings: 1
      - user: I need to cancel that. Do I owe you anything?
        says: a day's notice
        never_says: £60

  - name: a service that is named replaces one that was picked in the same breath
    turns:
      - user: What's the difference between the bow rehairing and the violin bridge fitting?
      - user: Never mind the violin. How much is the guitar restringing?
        says: £15
      - user: Book the guitar restringing on Friday at 2pm
        booking: {venue: Guitar restringing}

  - name: a no that repeats the refused day ends the order
    turns:
      - user: Book Violin bridge fitting on Saturday
      - user: No, Saturday is all I have free. Never mind.
        says: won't book
        bookings: 0

  - name: the same time outlives a refusal
    turns:
      - user: Book Violin bridge fitting on Friday at 3pm
      - user: That's no good. What about next Tuesday, same time?
        says: "15:00"
        never_says: "09:00"

  - name: a step counts from the day that they say they booked
    turns:
      - user: Book Bow rehairing on 15 January at 2pm
        bookings: 1
      - user: I booked for 15 January but I need to push it back a week
        says: 22 January

  - name: a yes in a sentence of its own stands beside a question
    turns:
      - user: Is Bow rehairing free on Friday at 2pm?
      - user: Yes please. How long does it take?
        bookings: 1
        says: 45 minutes

  - name: a yes that hangs on its question waits for the answer
    turns:
      - user: Is Bow rehairing free on Friday at 2pm?
      - user: Yes. But how much is it?
        bookings: 0
        says: £60

  - name: a yes that is called back before its question waits for the answer
    turns:
      - user: Is Bow rehairing free on Friday at 2pm?
      - user: Yes. Hang on, how long does it take?
        bookings: 0
        says: 45 minutes

  - name: a yes with a time takes the day that was offered
    turns:
      - user: Book Violin bridge fitting on Saturday
        says: Monday 11 January
      - user: Yes all right, 3pm
        says: [Monday 11 January, "15:00"]

  - name: whether somebody is in is a question of their hours
    turns:
      - user: Is Edda in on Friday?
        says: Mon-Wed

  - name: a service that is not listed is said not to be
    turns:
      - user: Do you do harpsichords?
        says: in what we list

  - name: to swap is to change, and not to cancel
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        bookings: 1
      - user: Oh dear, I wish I'd gone for the guitar restringing. Can you swap it?
        says: Guitar restringing
        never_says: cancel

  - name: a part of the day in the reason does not place the new time
    turns:
      - user: Book Violin bridge fitting on Monday at 9am
        bookings: 1
      - user: I have a rehearsal that morning. Could we make it 2.30 instead?
        says: "14:30"

  - name: a time is moved by a spell before it
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        bookings: 1
      - user: Could I come half an hour before?
        says: "13:30"

  - name: an order in the middle of a change is read back
    turns:
      - user: Book Bow rehairing on Friday at 2pm
        bookings: 1
      - user: I need to change my booking
      - user: Please book Guitar restringing on Saturday at noon
        bookings: 1

  - name: one person's day off is not the business's
    turns:
      - user: Not booking yet, but I need a bow rehairing on Monday
        says: Rune
        never_says: [We're not open, Our opening hours]

  - name: a part of the day in which nobody works is not said to be taken
    turns:
      - user: Any violin bridge fitting on Monday evening?
        says: isn't offered then
        never_says: taken
        actions: alternative

  - name: if the person whom we read back is taken meanwhile, another is offered
    turns:
      - user: Is there a guitar restringing on Wednesday 13 January at 2pm?
        says: Edda
      - customer: other
        user: Book a guitar restringing with Edda on Wednesday 13 January at 2pm
        bookings: 1
      - user: "yes"
        says: [with Edda, with Rune instead]
        bookings: 0
      - user: yes please
        booking: {luthier: Rune, time: "14:00"}

  - name: two services that they ask about together are added up
    turns:
      - user: How much would a guitar restringing and a bow rehairing be altogether?
        says: £75

  - name: the smaller of two services is the shorter
    turns:
      - user: What's the difference between a bow rehairing and a violin bridge fitting?
      - user: Book the smaller one for Friday at 2pm
        says: Bow rehairing
        never_says: Violin

  - name: the last slot of a part of the day
    turns:
      - user: What's the latest you could do a bow rehairing on Friday afternoon?
        actions: offerbook

  - name: the times in a reason for leaving it are no wish
    turns:
      - user: What times have you got for a bow rehairing on Friday?
      - user: Half six is too early, I don't finish until eight. I'll leave it, thanks.
        never_actions: offerbook
        bookings: 0

  - name: no services are listed for a day on which none can be had
    turns:
      - user: what can I have on Sunday?
        says: not open on Sunday
        never_says: Guitar restringing

  - name: nor for a person who is away that day
    turns:
      - user: what can Edda do on Friday?
        says: Edda isn't available
        never_says: Guitar restringing

  - name: who else gives a service is not only the one who was named
    turns:
      - user: restringing with Edda
      - user: who else does restringing?
        says: Rune

  - name: an hour with no day is of the day in hand
    turns:
      - user: Book bow rehairing on Thursday
      - user: are you open at 6pm?
        says: Thursday 7 January at 18:00

  - name: a service that an order's one noun names is not withdrawn
    turns:
      - user: need a new bridge asap, what's the earliest you can do today
        says: [Violin bridge fitting, "09:00"]

  - name: a choice of which none is on that day says so
    turns:
      - user: I'd like a restringing or a rehairing on Sunday
        says: isn't available on Sunday 10 January
