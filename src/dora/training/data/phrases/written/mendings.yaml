# Notes on new orders, mended contact details, second bookings refused, switches of service, what cancelling would cost, no booking yet, possessives, and prices by the hour or day, each beside its lookalikes; model-written and model-labelled.
# 1. A new order, with something to be put on the booking.
- scenes: site site told answered
  domains: restaurant
  turns: |
    Table for {people} on {day} at {time} please, and could you put on the booking that [note:one of us is allergic to sesame]{+book}
    I'd like to reserve for {people}, {day}, {time}. Please note on the reservation that [note:it's my father's 80th].{+book}
    {people} ppl {day} {time}, stick [note:highchair] on the booking pls{+book}
    Hi there! Can we get a table {day} at {time} for {people}? And put [note:booth if possible] on the reservation.{+book}{*availability}{*greet}
    Good evening. I wish to dine on {day} at {time} with {people:my sister and her husband}. Would you record on the booking that [note:she cannot manage steps]?{+book}{*greet}
    I want reserve for {people} persons {day} at {time}, and please write in the reservation [note:we don't eat pork]{+book}
    Book us in for {time} {day}, there's {people} of us. [note:We're bringing our own cake], so pop that on the booking.{+book}
    Could you do {people} at {time} on {day}, with [note:two vegans] noted on the booking? Name's [person:<first-name> <surname>], [phone:07700 900214].{+book}{*availability}
    need a table {day:tonight} for {people:3}, add to the booking that [note:we have to be out in an hour for the theatre]{+book}
    Make me a reservation for {day} at {time}, party of {people}, and mark on it that [note:my wife has a service dog]{+book}
    We've never been before but would love to come {day}, {people} of us. Can you mention [note:no coriander] on our booking?{+book}
- scenes: site site told answered
  domains: hotel
  turns: |
    A [wanted:[term:double]] for {people:two} from {day}, {stay} nights, and please put on the booking that [note:we won't arrive until after ten]{+book}
    I'd like {stay} nights from {day} for {people} guests. Note [note:feather-free pillows] on the reservation, would you?{+book}
    room for {people:1}, {day}, {stay} nts. put [note:invoice to Harlow Plant Hire] on the booking{+book}
    Hello, we like to book the [wanted:[term:family room]] from {day} for {stay} nights. Can you write on the booking [note:we need a bed for baby]?{+book}{*greet}
    Hey, looking to book a [wanted:[term:king]] checking in {day} for {stay} nights, and if you could add [note:high floor, away from the elevator] to the reservation that'd be awesome{+book}{*greet}
    Please reserve [wanted:[term:Lapwing]] for {people:my husband and me} on {day}. [note:His insulin has to go in a fridge], so that had better be on the booking.{+book}
    We're cycling the coast and want a room {day} for {people}. Make a note on the booking that [note:we've got bikes to lock up].{+book}
    Can I book {stay} nights starting {day} under [person:<first-name> <surname>] and have [note:it's our honeymoon] put on my reservation{+book}
- scenes: site site told answered
  domains: business
  turns: |
    Can I book a [wanted:[term:full groom]] for {day} at {time}, and put on the booking that [note:he hates the dryer]{+book}
    [wanted:[term:MOT]] {day} {time} please. Note on the booking [note:the locking wheel nut is in the glovebox].{+book}
    I'd like a [wanted:[term:deep tissue massage]] on {day} at {time}. Could you add to the booking that [note:I'm recovering from a frozen shoulder]?{+book}
    hiya can u do me [wanted:[term:lash extensions]] {day} at {time} n put [note:latex allergy] on the booking x{+book}{*greet}{*availability}
    Please send someone to [wanted:sweep the chimney] on {day}. Do write on the booking that [note:I am slow getting to the door].{+book}
    I want to make appointment for [wanted:[term:eye test]] {day} at {time}, and in the booking please put [note:I speak only little English]{+book}
    Schedule me a [wanted:[term:carpet cleaning]] for {day} at {time} and put [note:use the side entrance] on the reservation, thanks{+book}{*thanks}
    {people} of us for the [wanted:[term:kayak tour]] on {day}. [note:One can't swim], can that go on the booking?{+book}
    With a note on the booking that [note:she's left-handed], could I have a [wanted:[term:guitar lesson]] for my daughter {day} at {time}{+book}{*availability}
    New customer here. [wanted:[term:check-up]], {day}, {time}, [person:<first-name> <surname>], [phone:07700 900327]. Please flag on my booking that [note:I take blood thinners].{+book}
    book the [wanted:[term:rehearsal room]] {day} from {time} and whack [note:need a bass amp] on the booking{+book}
    I need [wanted:my oven cleaned] {day}. [note:Key is with the neighbour at number 12], please put that on the booking.{+book}
- scenes: asking
  domains: restaurant business
  turns: |
    {day} at {time}, and can you put on the booking that [note:I use a mobility scooter]{*book}
    There'll be {people} of us. Note [note:it's a surprise, don't ring the house] on the reservation please.{*book}
    {time} works. add [note:hard of hearing, text dont call] to the booking{*book}
# A note for a booking that they do have.
- scenes: site site told
  domains: restaurant
  turns: |
    We've a table on [was:{~day}] at [was:{~time}]. Could you put on the booking that [note:one of us is allergic to mustard]?{+has_booking}{*message}{*change}
    already booked, ref [reference:<code>], just stick [note:2 highchairs] on it pls{+has_booking}{*message}{*change}
    I made a reservation last week under [person:<surname>] and forgot to say [note:it's a retirement dinner]. Can you note that?{+has_booking}{*message}{*change}
    Please add [note:no candles, Mom is on oxygen] to the reservation I have for [was:{~day}]{+has_booking}{*message}{*change}
- scenes: site site told
  domains: hotel
  turns: |
    We're due with you on [was:{~day}]. Please note on our reservation that [note:the ferry doesn't dock until midnight].{+has_booking}{*message}{*change}
    I have booked already, the number is [reference:<code>]. Can you write on the booking [note:two separate beds]?{+has_booking}{*message}{*change}
    my company booked my room, can u put [note:needs a desk] on the reservation{+has_booking}{*message}{*change}
- scenes: site site told
  domains: business
  turns: |
    Biscuit's booked in with you [was:{~day}]. Put on the booking that [note:she has a sore back paw], would you?{+has_booking}{*message}{*change}
    Could you note on my existing appointment that [note:I've started a course of antibiotics]? It's [person:<first-name> <surname>].{+has_booking}{*message}{*change}
    ur man is coming [was:{~day}] at [was:{~time}], add [note:buzzer is broken so knock] to the booking{+has_booking}{*message}{*change}
    When I booked I didn't mention [note:the van is a long wheelbase]. That ought to go on the booking.{+has_booking}{*message}{*change}
    If I book, is there somewhere to [asked:put a note on the booking]?{+amenity}
# 2. Their own number, address or spelling is put right, and they still want the booking.
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Sorry, I gave you the wrong number, it's [phone:07700 900563]{*change}{*affirm}{*book}{+mistyped}
    wait my numbers wrong, [phone:07700900471]{*change}{*affirm}{*book}{+mistyped}
    Oh, that's my old mobile. The new one is [phone:07700 900836].{*change}{*affirm}{*book}{+mistyped}
    Hang on, I swapped two digits. [phone:07700 900192]{*change}{*affirm}{*book}{+mistyped}
    No, the phone ends in 7, not 1: [phone:415-555-0137]{*change}{*affirm}{*book}{+mistyped}
    Don't use that number, it's my work line. Use [phone:202-555-0175].{*change}{*affirm}{*book}{*mistyped}
    Silly me, I have given you my sister's telephone. Ours is [phone:01632 960428].{*change}{*affirm}{*book}{+mistyped}
    Excuse me, I did mistake in my phone, the correct is [phone:+44 7700 900655]{*change}{*affirm}{*book}{+mistyped}
    fat fingers lol its [phone:07700 900909] not 900990{*change}{*affirm}{*book}{+mistyped}
    Before you book it, my number should be [phone:07700 900274]{*change}{*affirm}{*book}{+mistyped}
    Actually scratch that cell, it got disconnected. [phone:617-555-0152]{*change}{*affirm}{*book}{+mistyped}
    correction: [phone:07700 900018]{*change}{*affirm}{*book}{+mistyped}
    Hold on, I left a digit off. It's [phone:07700 900746], everything else is fine.{*change}{*affirm}{*book}{+mistyped}
    Not the landline, we never hear it. [phone:07700 900385] is better.{*change}{*affirm}{*book}{*mistyped}
    The email's not right, there's a dot in it: [email:ruth.okafor@example.com]{*change}{*affirm}{*book}
    oops .org not .com, [email:dmarsh@example.org]{*change}{*affirm}{*book}
    No, sorry, I can't get into that inbox any more. Send it to [email:pvance61@example.net].{*change}{*affirm}{*book}
    My e-mail I wrote bad. Is [email:joao.reis@example.com]{*change}{*affirm}{*book}
    Stop, autocorrect mangled my email. [email:kez_b@example.com]{*change}{*affirm}{*book}
    Forget the work address, please use [email:annika.l@example.org] for the confirmation{*change}{*affirm}{*book}
    I see I have mistyped my address, which ought to read [email:h.pemberton@example.com]. My apologies.{*change}{*affirm}{*book}
    It's [person:Kathryn] with a K and a y{*change}{*affirm}{*book}
    No e on the end, just [person:Clark]{*change}{*affirm}{*book}
    Sorry, I misspelled my own name! [person:Philippa Rowntree]{*change}{*affirm}{*book}
    thats not how u spell it, its [person:Niamh Doherty]{*change}{*affirm}{*book}
    Two t's, dear. [person:Mrs Olive Garrett].{*change}{*affirm}{*book}
    My surname is not Kowalski, for woman it is [person:Kowalska]{*change}{*affirm}{*book}
    Whoa, typo in the last name. Should be [person:Dana Schaefer].{*change}{*affirm}{*book}
    [person:Stephen], with a ph, not a v. Otherwise spot on.{*change}{*affirm}{*book}
    There's a hyphen missing, it's [person:Ama Osei-Tutu]{*change}{*affirm}{*book}
    nope i typed both wrong sorry, [person:Isobel Frayne] and [phone:07700 900531]{*change}{*affirm}{*book}{+mistyped}
    Please book it, but with [phone:07700 900867], I got the last bit muddled{+book}{*affirm}{*change}{*hedge}{+mistyped}
# Real refusals, and a name or a number that is wrong with no new one.
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Sorry, I've got the wrong place altogether. Don't book it.{+decline}{+hold}
    No, leave it, I'll phone you myself when I know more{+decline}{+hold}
    The number's right but I've changed my mind, no thanks{+decline}{*hold}{*thanks}
    wait no dont, just seen im on shift{+decline}{+hold}
    I'm not happy giving out my email, so I'll pass{+decline}{*hold}
    Oh, that's my mistake, we're abroad then. Please don't go ahead.{+decline}{+hold}
    No. Take my name off, I don't want it.{+decline}{*hold}{*cancel}
    Excuse me, I did mistake, I don't need this booking{+decline}{*hold}{*cancel}
    Not now. If the price ever comes down you can reach me on [phone:07700 900622].{+decline}{+hold}
    Scratch that, my buddy just bailed on me{+decline}{*hold}{*cancel}
    Hold off for the moment, I need to ask my daughter which number to give{+hold}{*decline}
    Something's off with the [asked:email address]{+reopen}{*change}{*decline}
    That isn't how my [asked:surname] is spelt{+reopen}{*change}{*decline}
    Yes, you've even spelt it right, which nobody does{+affirm}{*book}
# 3. A second booking is offered, and they want only the first.
- scenes: confirming confirming checked
  domains: restaurant hotel business
  turns: |
    Only the one, thanks{+decline}{*hold}{*thanks}{*has_booking}
    no just the one{+decline}{*hold}{*has_booking}
    No, one is plenty!{+decline}{*hold}{*has_booking}
    Oh no, I only want the one I've already got{+decline}{*hold}{*has_booking}
    One booking is all I need, thank you{+decline}{*hold}{*thanks}{*has_booking}
    nah one will do{+decline}{*hold}{*has_booking}
    Goodness, not two of them. Just the one, dear.{+decline}{*hold}{*has_booking}
    I didn't mean a second one. The first one is all.{+decline}{*hold}{*has_booking}
    No no, only one reservation, is already made{+decline}{*hold}{*has_booking}
    Nope, we're good with the one{+decline}{*hold}{*has_booking}
    why would i want 2 lol. just the 1{+decline}{*hold}{*has_booking}
    Don't add another, I'll stick with the one{+decline}{+hold}{*has_booking}
    The one you've just done is enough, ta{+decline}{*hold}{*thanks}{*has_booking}
    A single booking will suffice. Kindly disregard this further one.{+decline}{*hold}{*has_booking}
    Not as well, no. One's fine.{+decline}{*hold}{*has_booking}
    Sorry, I must have sent that twice. I only need one.{+decline}{*hold}{*has_booking}
    keep the first one and dont book this one{+decline}{+hold}{*has_booking}
    Just that one for now, I'll see how it goes before I do another{+decline}{*hold}{*has_booking}
    One and done, thanks{+decline}{*hold}{*thanks}{*has_booking}
    I can barely afford the one! No thank you.{+decline}{*hold}{*thanks}{*has_booking}
    Second one is not necessary, one is enough for us{+decline}{*hold}{*has_booking}
    That would be a duplicate. There should only be one.{+decline}{*hold}{*has_booking}
    No, I was only repeating it back to you. It's the same one.{+decline}{*hold}{*has_booking}
    1 booking only pls, the one i have{+decline}{*hold}{*has_booking}
- scenes: confirming checked
  domains: business
  turns: |
    No, just the one appointment, my husband can sort out his own{+decline}{*hold}{*has_booking}
    one lesson is enough to start with thanks{+decline}{*hold}{*thanks}{*has_booking}
    I've only got the one car, so no{+decline}{*hold}{*has_booking}
    Only the one session, I'd never survive two{+decline}{*hold}{*has_booking}
- scenes: confirming checked
  domains: restaurant
  turns: |
    No, only the one table, we're all sitting together{+decline}{*hold}{*has_booking}
    Just the one dinner, thanks, we're not that greedy{+decline}{*hold}{*thanks}{*has_booking}
- scenes: confirming checked
  domains: hotel
  turns: |
    No thanks, the one stay is all we're planning this year{+decline}{*hold}{*thanks}{*has_booking}
    not another one no, the one we booked will do us{+decline}{*hold}{*has_booking}
- scenes: made
  domains: restaurant hotel business
  turns: |
    No, just the one today, cheers{*decline}{*hold}{*thanks}{*bye}
    That's the only one I needed, thank you{+thanks}{*decline}{*hold}{*bye}
# "One" is a time, a party or a stay, or they do want the second.
- scenes: confirming checked
  domains: restaurant business
  turns: |
    No, at {time:one}, thanks{+decline}{*change}{*book}{*thanks}
    I can only do {time:one o'clock}{*decline}{*change}{*book}{*availability}
    No, it's only for {people:one}, my friend's dropped out{+decline}{*change}{*book}
    only {people:one} person not two{*decline}{*change}{*book}
    Yes, that one as well please, I do want both{+affirm}{*book}{*has_booking}{+also}
    yep a second one, its for my brother{+affirm}{*book}{*has_booking}{*also}
    That's the one, thanks{+affirm}{*book}{*thanks}
- scenes: confirming checked
  domains: hotel
  turns: |
    Only the {stay:one} night, thanks, we're driving on in the morning{*decline}{*change}{*book}{*thanks}
    No, just {people:one} guest{+decline}{*change}{*book}
- scenes: asking
  domains: restaurant business
  turns: |
    Only {people:one} of us, thanks{*book}{*thanks}
    make it {time:one}, straight after my shift{*book}
# 4. Refused, they switch to another service and keep the day or the time.
- scenes: refused retimed
  domains: business
  turns: |
    Could I just [wanted:swim] instead?{+book}{*change}{*decline}{*another}{*availability}
    Oh well. Can I just [wanted:have it washed] instead, [time:same time]?{+book}{*change}{*decline}{*another}{*availability}{+same_time}
    ok ill just [wanted:hire a board] then, [day:same day]{+book}{*change}{*decline}{*another}
    Never mind the [unwanted:lesson], could we just [wanted:skate] at [time:that time]?{+book}{*change}{*decline}{*another}{*availability}{+same_time}
    It has to be {day}, so I'll [wanted:boulder] instead{+book}{*change}{*decline}{*another}
    In that case just [wanted:trim the fringe], and keep it at {time}{+book}{*change}{*decline}{*another}{+same_time}
    [wanted:[term:sauna]] instead then{*book}{*change}{*decline}{*another}
    shame. [wanted:[term:squash]] then, [time:same slot]{*book}{*change}{*decline}{*another}{+same_time}
    Then I can only [wanted:use the gym]? [time:Same hour] please{+book}{*change}{*decline}{*another}{*availability}{+same_time}
    Might I simply [wanted:have my nails filed] instead? I have already arranged my lift for {day}.{+book}{*change}{*decline}{*another}{*availability}
    Shoot. Okay, just [wanted:rotate the tires] instead, still {day} at {time}.{+book}{*change}{*decline}{*another}{+same_time}
    can we [wanted:paint pots] instead, kids are only off [day:that day]{+book}{*change}{*decline}{*another}{*availability}
    Fine, we'll [wanted:row] rather than [unwanted:sail]. Leave the time as it is.{+book}{*change}{*decline}{*another}{+same_time}
    Switch me to [wanted:[term:mat pilates]] and keep the day{+book}{*change}{*decline}{*another}
    If there's no time to [unwanted:clip him] could you just [wanted:bath him]? Still {time}.{+book}{*change}{*decline}{*another}{*availability}{*hedge}{+same_time}
    No, other day I am working. I take [wanted:only the shave], at {time} like I said{+book}{+decline}{*change}{*another}{+same_time}
    id rather keep {time} and just [wanted:hit some balls on the range]{+book}{*change}{*decline}{*another}{+same_time}
    Could she just [wanted:groom the ponies] instead of [unwanted:riding]? [day:Same day], it's her birthday.{+book}{*change}{*decline}{*another}{*availability}
    Right, skip the [unwanted:[term:full service]] and just [wanted:fix the puncture] [day:that day]{+book}{*change}{*decline}{*another}
    Let me just [wanted:speak to the nurse] instead, [time:the same time] would do{+book}{*change}{*decline}{*another}{*availability}{+same_time}
    ugh ok can i jus [wanted:get em tinted] instead{+book}{*change}{*decline}{*another}{*availability}
    We'll [wanted:bowl] instead, [day:same day] and [time:same time]{+book}{*change}{*decline}{*another}{+same_time}
    I'd settle for [wanted:a quick polish] if it means I can still come on {day}{*book}{*change}{*decline}{*another}{*availability}{*hedge}
    Well, could your man just [wanted:bleed the radiators] then? I shall be in on {day} regardless.{+book}{*change}{*decline}{*another}{*availability}
    Is possible only [wanted:to taste the wines], without [unwanted:the tour]? [time:Same time].{*book}{*change}{*decline}{*another}{*availability}{+same_time}
    Bummer. We'll just [wanted:snorkel]. Still {people} of us, still {day}.{+book}{*change}{*decline}{*another}
    [wanted:just a consultation] then, dont move the time{*book}{*change}{*decline}{*another}{+same_time}
    Can I [wanted:practise on my own] at {time} instead, seeing as the coach is busy{+book}{*change}{*decline}{*another}{*availability}{*same_time}
    Book me the [wanted:[term:express facial]] in its place, please, at [time:the time I asked for]{+book}{*change}{*decline}{*another}{+same_time}
    then just [wanted:press it], no need to [unwanted:clean it]. {day} as before{+book}{*change}{*decline}{*another}
    Would there be room to [wanted:just soak in the hot tub] at [time:that time]?{+availability}{*book}{*change}{*decline}{*another}{+same_time}
    Could I just come on {day} instead?{*book}{*change}{*decline}{*availability}
    No, it's the [wanted:[term:colour correction]] I need, nothing else will do. Try {day}.{+decline}{*book}{*change}{*availability}
    Could I just [asked:turn up and wait] instead?{+amenity}{*decline}
    can i just speak to someone instead{+person}{*decline}
    I'll just do it myself instead, thanks anyway{+decline}{*hold}{*thanks}{*bye}
    Could I just [asked:watch from the side] without paying?{+amenity}{*decline}{*price}
- scenes: refused retimed
  domains: restaurant
  turns: |
    Could we just [wanted:sit at the bar] instead, [time:same time]?{+book}{*change}{*decline}{*another}{*availability}{+same_time}
    ok we'll [wanted:eat outside] then, keep it {day} at {time}{+book}{*change}{*decline}{*another}{+same_time}
    If the [unwanted:[term:chef's table]] has gone we'll have the [wanted:[term:dining room]], [day:same night]{+book}{*change}{*decline}{*another}{*hedge}
    Could we just [asked:order a takeaway] instead?{+amenity}{*decline}
- scenes: refused retimed
  domains: hotel
  turns: |
    Could we just [wanted:camp] instead? [day:Same dates].{+book}{*change}{*decline}{*another}{*availability}
    The flights are paid for, so we'll [wanted:share a twin] and stick with {day}{+book}{*change}{*decline}{*another}
    no worries ill [wanted:sleep in the dorm] instead, [day:same night]{+book}{*change}{*decline}{*another}
# 5. What cancelling would cost.
- scenes: site site told answered
  domains: restaurant hotel business
  turns: |
    What if I cancel, do I [asked:get my deposit back]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    Booking [reference:<code>]. What would I [asked:owe if I cancelled]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    if i cancel [reference:<code>] do i [asked:get a refund]{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Suppose I were to cancel my booking for [was:{~day}]. Should I [asked:forfeit the whole sum]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Say I cancel the day before, [asked:how much do you keep]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    My confirmation number is [reference:<code>]. Does my [asked:card get charged if I cancel] today?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    I'm not cancelling, I only want to know [asked:what it would cost if I did]{+amenity}{+hold}{*has_booking}{+price}{+forfeit}
    Hello, I have reservation [reference:<code>]. In case I cancel, I must [asked:pay some penalty]?{+amenity}{+has_booking}{*hold}{*greet}{+price}{+forfeit}
    wot if i cancel last min, [asked:do i still pay]{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    Would cancelling [reference:<code>] [asked:cost me anything]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    We paid with a voucher. If we cancel our booking, is [asked:the voucher lost]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Thinking about cancelling [was:{~day}], depends on the money really. Is it [asked:refundable]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Before I book anything, what if I cancel? Is there a [asked:fee]?{+amenity}{*hold}{+price}{+forfeit}
    ref [reference:<code>] - [asked:cancellation charge]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    I may be called in for my hip at short notice. If I cancel for that, would you [asked:still take the money]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    [asked:How long does the refund take] if I end up canceling?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    It's under [person:<first-name> <surname>], [reference:<code>]. Up to when can I [asked:cancel without paying]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    Is it [asked:cheaper to cancel or to move] the booking I've got?{+amenity}{+has_booking}{*hold}{*compare}{+price}{+forfeit}
- scenes: site site told
  domains: business
  turns: |
    I've a lesson [was:{~day}] at [was:{~time}], ref [reference:<code>]. What if I cancel, do I [asked:lose the credit]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    If the leak stops by itself and I cancel the plumber, is the [asked:call-out fee still due]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    got a tattoo booked n getting cold feet ngl. if i cancel is my [asked:50 quid gone]{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    What if we cancel because of the weather, is it [asked:money back or a rain check]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    You've ordered the part for job [reference:<code>]. Would I [asked:have to pay for it if I cancelled]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
- scenes: site site told
  domains: hotel
  turns: |
    We have a room from [was:{~day}], reference [reference:<code>]. If we cancel this week, do you [asked:keep the first night]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    what if my visa is refused and i cancel, the [asked:prepayment comes back]?{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    If I cancel one of our two rooms, do I [asked:get half back]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
- scenes: site site told
  domains: restaurant
  turns: |
    You took my card for our table on [was:{~day}]. What's the [asked:charge per head if we cancel]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
    If the office party's called off and I cancel [reference:<code>], are we [asked:on the hook for the set menu]?{+amenity}{+has_booking}{*hold}{+price}{+forfeit}
- scenes: made recalled changed
  domains: restaurant hotel business
  turns: |
    And what if I cancel it, [asked:any charge]?{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
    Lovely. Just so I know, would I be [asked:out of pocket if I cancelled]?{+amenity}{*hold}{*has_booking}{*thanks}{+price}{+forfeit}
    so if i cancel that one now [asked:do i get all of it back] or just some{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
    Hypothetically, [asked:what would canceling run me]?{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    It's [reference:<code>], but don't touch it. I'm only asking if there's a [asked:fee for cancelling].{+amenity}{+hold}{*has_booking}{+price}{+forfeit}
    [reference:<code>]. so what if i cancel, [asked:what do i lose]{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
# They do cancel, and speak of the money.
- scenes: site site told
  domains: restaurant hotel business
  turns: |
    Cancel [reference:<code>] please, I know I'll lose the deposit{+cancel}{+has_booking}
    I need to cancel my booking for [was:{~day}] whatever it costs{+cancel}{+has_booking}
    Please cancel booking [reference:<code>]. When will I [asked:see the refund]?{+cancel}{+has_booking}{+amenity}{+price}{+forfeit}
    cant afford it any more so cancel my booking pls{+cancel}{+has_booking}
    I wonder if I could cancel our reservation, please. We'll gladly pay any charge.{+cancel}{+has_booking}
- scenes: told
  domains: restaurant hotel business
  turns: |
    No fee? Then go ahead and cancel it.{+cancel}{*has_booking}{*price}{*forfeit}
    Ouch, that much. I'll keep it then.{+hold}{*decline}{*has_booking}
    ok i pay the penalty, cancel [reference:<code>]{+cancel}{+has_booking}
# 6. Asked for a reference, they have no booking yet.
- scenes: finding
  domains: restaurant hotel business
  turns: |
    No I have no booking yet, I want to make one{+decline}{+book}
    no booking yet, thats what im trying to do{+decline}{+book}
    I can't give you a reference because I haven't booked. May I do so now?{+decline}{+book}
    Oh, no, there's nothing booked. I was hoping you'd book it for me.{+decline}{+book}
    No, I am not having any booking as of now. Kindly create one.{+decline}{+book}
    Don't have a confirmation number, I'm looking to make a reservation{+decline}{+book}
    u havent given me one yet lol i want to book{+decline}{+book}
    We've got our wires crossed, it's a brand new booking I'm after{+decline}{+book}
    Reference is for who already booked, no? I did not. I want to book.{+decline}{+book}
    None. Need to make one.{+decline}{+book}
    When I said my booking I meant the one I'm about to make{+book}{*decline}
    No dear, I've not got as far as that. I should like to come on {day}, if you'll have me.{+decline}{+book}{*availability}
    theres no booking to find, can we make one for {day}{+decline}{+book}
    I haven't made it yet! Book it first and then add the note.{+decline}{+book}
    Nothing under my name so far. It's [person:<first-name> <surname>] and I'd like to book.{+decline}{+book}
    Nope, first-timer. Set me up with one?{+decline}{+book}
    I started on the website but never finished, so there isn't a booking. Can I do it here?{+decline}{+book}
- scenes: finding
  domains: restaurant
  turns: |
    No, we haven't got a reservation yet. I want a table for {people} on {day} at {time}.{+decline}{+book}
    not booked yet!! {people} of us {day}, and put [note:one gluten free] on the booking{+decline}{+book}
    I have no table still, I want take one for {day} at {time}{+decline}{+book}
    There's no reference, I'm asking you to reserve for {people} in the first place{+decline}{+book}
- scenes: finding
  domains: hotel
  turns: |
    No booking as yet. I'd like to make one, {stay} nights from {day}.{+decline}{+book}
    We don't have a reservation, we need one. {people} adults, checking in {day}.{+decline}{+book}
    no i never stayed with u, i wanna book the [wanted:[term:loft room]]{+decline}{+book}
    I am afraid I have none. I wish to reserve a room for {day}, with [note:a walk-in shower] noted on the booking.{+decline}{+book}
- scenes: finding
  domains: business
  turns: |
    No, I've no appointment yet, I want to make one for a [wanted:[term:hearing test]]{+decline}{+book}
    havent got one, need to book [wanted:[term:puppy class]] for {day}{+decline}{+book}
    Nothing's scheduled. I'm trying to get someone out to [wanted:fix my garage door].{+decline}{+book}
    I am not yet your patient. Please make me new appointment {day} at {time}.{+decline}{+book}
    No, it's a new one: [wanted:[term:piano lesson]], {day}, {time}. And note on it that [note:he can't read music].{+decline}{+book}
    She's never been, so she won't have a number. Can I book her in for [wanted:her first haircut]?{+decline}{+book}
# They have the booking, but not its reference; or have none and want none.
- scenes: finding
  domains: restaurant hotel business
  turns: |
    No, I have no reference yet, but I did book, over the phone{+has_booking}{*decline}
    I made one yesterday and the email never came{+has_booking}{*decline}
    no code sorry. its def booked tho, [was:{~day}] under [person:<surname>]{+has_booking}{*decline}
    I have booking, only the number I have not{+has_booking}{*decline}
    I don't want to make a new one, I want the one I've got moved to {day}{+has_booking}{+change}{*decline}
    My son made it for me and he has the paper. Would [phone:01632 960733] help?{+has_booking}{*decline}
    I've no booking and I'm not ready to make one, just browsing{+decline}{+hold}
    No reservation yet. First I wanted to ask if you [asked:allow dogs].{+decline}{+amenity}{*hold}
# 7. What they want runs over an apostrophe.
- scenes: site site told answered
  domains: business
  turns: |
    I'd like a [wanted:gentleman's cut] on {day} at {time}, please{+book}
    Can I book a [wanted:children's lesson] for {day}?{+book}
    [wanted:[term:ladies' cut and finish]] {day} {time}{+book}
    Have you room on the [wanted:[term:beginners' course]] {day}?{+availability}
    Put me down for the [wanted:[term:women's self-defence class]], would you{+book}
    need a [wanted:kid's bike service] {day}, chain keeps coming off{+book}
    Good morning, I require a [wanted:pensioner's wash and set] on {day}.{+book}{*greet}
    I gotta get a [wanted:driver's ed refresher] in before my test. {day} at {time}?{+book}{*availability}
    We'd love the [wanted:couple’s massage] on {day}, it's our anniversary{+book}
    Please, I want the [wanted:seafarer's medical] for {day}, my ship goes soon{+book}
    Could you [wanted:clip my rabbit's claws] {day} at {time}?{+book}{*availability}
    I need [wanted:my husband's suit taken in] and could bring it {day}{+book}
    any spaces for [wanted:mens yoga] {day}{+availability}
    Book a [wanted:landlord's gas certificate] for {day} please{+book}
    [asked:How much] is a [wanted:boy's trim]?{?price}{+price}
    [asked:How long] does the [wanted:[term:runner's gait check]] take?{?duration}
    When's the next [wanted:over-60s' swim]?{+soonest}{+availability}
    can i get the [wanted:mum 'n' baby class] {day} at {time}{+book}{*availability}
    I'm after [wanted:a day's fly fishing] for {people} on {day}{+book}
    Not the [unwanted:children's session], the [wanted:adults' one], on {day} please{+book}
    My wife's told me to book a [wanted:[term:beard trim]], so {day} if there's space{+book}{*availability}
    The [wanted:[term:boiler service]]'s overdue, let's do {day}{+book}
- scenes: listed asking
  domains: business
  turns: |
    the [wanted:gent's one] please{*book}
    It's a [wanted:child's eye test], she's [age:six]{*book}
    [wanted:[term:Improvers' group]], I think{*book}
- scenes: site site told
  domains: restaurant
  turns: |
    We'd like the [wanted:[term:chef's counter]] for {people} on {day} at {time}{+book}
    is the [wanted:[term:Captain's Room]] free {day} for {people}{+availability}
- scenes: site site told
  domains: hotel
  turns: |
    Please book the [wanted:[term:Keeper's Cottage]] for {stay} nights from {day}{+book}
    a bed in the [wanted:women's dorm] {day} pls{+book}
# Two services for two people, in one order.
- scenes: site site told answered
  domains: business
  turns: |
    A [wanted:gentleman's cut] for me and a [wanted:child's cut] for my grandson, {day} at {time} please{+book}{+also}
    Can I book an [wanted:[term:adult lesson]] for myself and a [wanted:children's lesson] for my daughter on {day}?{+book}{+also}
    me and my sister want to come {day}, [wanted:[term:gel nails]] for her and a [wanted:[term:pedicure]] for me{+book}{+also}
    My wife would like a [wanted:[term:facial]] and I'll have the [wanted:[term:back massage]], both at {time} on {day}.{+book}{+also}{+same_time}
    I need a [wanted:[term:check-up]] and my son needs the [wanted:[term:hygienist]]. Could you do us both {day}?{+book}{*availability}{+also}
    For my husband [wanted:[term:hearing test]], for me [wanted:[term:eye test]], {day} please, we come together{+book}{+also}{*same_time}
    Book my boy a [wanted:[term:drum lesson]] at {time:4} and his sister a [wanted:[term:singing lesson]] at [time:4.30], {day}{+book}{+also}{*straight_after}
    [wanted:[term:skin fade]] for me, [wanted:[term:hot towel shave]] for my dad, {day} {time}{+book}{+also}
    Hey! We'd like a [wanted:[term:snowboard lesson]] for my boyfriend and a [wanted:beginner's ski lesson] for me, {day}.{+book}{*greet}{+also}
    Mother wants [wanted:her corns seen to] and I need [wanted:my toenails cut]. Would {day} be convenient?{+book}{*availability}{+also}
    Two appointments please: the [wanted:bride's make-up trial] for Jess and a [wanted:[term:blow dry]] for her mum, on {day}{+book}{+also}
    Is there space {day} for a [wanted:ladies' fitting] for me and a [wanted:junior's fitting] for my nephew?{+availability}{*book}{+also}
    one [wanted:men's cut] one [wanted:girl's trim], thats me and my [age:7 year old], {day} after school if poss{+book}{*availability}{+also}
    I'll take [wanted:[term:physiotherapy]] and my partner's having [wanted:[term:acupuncture]]. {day}, back to back.{+book}{+also}{+straight_after}
    A [wanted:[term:cut and colour]] and a [wanted:[term:brow wax]], both for me, {day} at {time}{+book}{+also}
    Just a [wanted:boy's cut] for my son on {day}, I'll only be watching{+book}
    [asked:What would it come to] for a [wanted:man's haircut] and a [wanted:toddler's haircut] together?{?price}{*also}{+price}{+total}
# 8. Whether the price goes by the hour or the day, which is no wish for one.
- scenes: site site told answered
  domains: business
  turns: |
    Is it [asked:cheaper in the morning]?{?price}{*amenity}{*compare}{+price}
    Do you [asked:charge more in the evenings]?{?price}{*amenity}{*compare}{+price}
    is it the [asked:same price at the weekend as in the week]{?price}{*amenity}{*compare}{+price}
    Does a [wanted:[term:badminton court]] [asked:cost more after 5pm]?{?price}{*amenity}{*compare}{+price}
    Are [asked:afternoons any dearer than mornings]?{?price}{*amenity}{*compare}{+price}
    Do y'all have [asked:different rates on Saturdays]?{?price}{*amenity}{*compare}{+price}
    I am retired and can come whenever I please. Does the [asked:price vary with the time of day]?{?price}{*amenity}{*compare}{+price}
    Excuse me, [asked:in the night is more expensive] or is equal?{?price}{*amenity}{*compare}{+price}
    [asked:evening prices same as daytime]?{?price}{*amenity}{*compare}{+price}
    My last plumber doubled it after six. Is your [asked:call-out higher in the evening]?{?price}{*amenity}{*compare}{+price}
    Would a [wanted:[term:driving lesson]] be [asked:any less on a Tuesday than a Sunday]?{?price}{*amenity}{*compare}{+price}
    do u do a [asked:cheap rate before 9am]{?price}{*amenity}{+price}
    Is there a [asked:surcharge for Sunday mornings]?{+amenity}{*compare}{+price}
    [asked:Morning or afternoon, does it make a difference to the price]?{?price}{*amenity}{*compare}{+price}
    Which [asked:day of the week costs least] for a [wanted:[term:float session]]?{?price}{*amenity}{*compare}{+price}
    Someone told me [wanted:[term:bowling]] is [asked:half price on Monday afternoons], is that still so?{?price}{*amenity}{+price}
    Do [asked:lunchtime classes count as off-peak]?{+amenity}{+price}
    Not booking yet, just wondering if [asked:Friday nights cost extra]{?price}{+hold}{*amenity}{*compare}{+price}
- scenes: site site told answered
  domains: restaurant
  turns: |
    Are your [asked:prices the same at lunch and dinner]?{?pricerange}{*amenity}{*compare}{+price}
    does the buffet [asked:go up in the evening]{?pricerange}{*amenity}{*compare}{+price}
    Is it [asked:cheaper if you eat before 6]?{?pricerange}{*amenity}{*compare}{+price}
    We are on a pension, so may I ask whether one [asked:pays less at midday]?{?pricerange}{*amenity}{*compare}{+price}
    The menu of [asked:Saturday night has other price than Wednesday]?{?pricerange}{*amenity}{*compare}{+price}
    Is brunch [asked:pricier on Sundays]?{?pricerange}{*amenity}{*compare}{+price}
- scenes: site site told answered
  domains: hotel
  turns: |
    Do rooms [asked:cost more on Friday and Saturday nights]?{?pricerange}{*amenity}{*compare}{+price}
    is [asked:sunday night any cheaper]{?pricerange}{*amenity}{*compare}{+price}
    Is the [wanted:[term:garden suite]] [asked:one rate all week], or does it change?{?pricerange}{*amenity}{*compare}{+price}
    If somebody arrives [asked:late in the evening, the price is lower]?{?pricerange}{*amenity}{*compare}{+price}
- scenes: asking checked retimed
  domains: business
  turns: |
    Before I choose, are [asked:mornings cheaper than evenings]?{?price}{*amenity}{*compare}{*hold}{+price}
    would it be [asked:less on a weekday] or is it all the same{?price}{*amenity}{*compare}{*hold}{+price}
    Is that the price [asked:all day, or only in the afternoon]?{?price}{*amenity}{*compare}{+price}
# The part of the day is a wish.
- scenes: site told answered
  domains: business
  turns: |
    If it's all one price I'll come {day} in the [time:morning]{+book}{*hedge}
    Book me a [wanted:[term:badminton court]] {day} [time:evening], I don't mind paying the peak rate{+book}
    anything free {day} [time:afternoon]? and [asked:how much] is it{+availability}{?price}{+price}
    I'd like a [wanted:[term:float session]] on {day} [time:before noon]. Is it [asked:any cheaper in the mornings]?{+book}{?price}{*amenity}{*compare}{+price}
    Evenings are too dear for me, so what have you got {day} at [time:lunchtime]?{+availability}
    Then I prefer the [time:morning], for pay less. {day} please.{+book}
- scenes: site told answered
  domains: restaurant
  turns: |
    Table for {people} on {day} at {time}, please. Do you [asked:charge more at weekends]?{+book}{?pricerange}{*amenity}{*compare}{+price}
    lunch is the better deal then, got anything {day} [time:lunchtime] for {people}{+availability}{*book}
- scenes: site told answered
  domains: hotel
  turns: |
    Since midweek's less, we'll take {stay} nights from {day:Tuesday}{+book}
    Have you a room free {day:this Saturday}, and [asked:what's the rate]?{+availability}{?pricerange}{+price}
- scenes: confirming checked
  domains: business hotel restaurant
  turns: |
    Yes please, and that one as well.{+affirm}{*book}{+also}
    yep, the second one too{+affirm}{*book}{+also}
    Yes, both of them please.{+affirm}{*book}{+also}
    That one too, thanks.{+affirm}{*book}{*thanks}{+also}
    Go on, do that one as well{+affirm}{*book}{+also}
    yes same for that one{+affirm}{*book}{*also}
