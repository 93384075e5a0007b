# Turns whose intent is easily taken for a neighbouring one, beside their near misses; model-written and model-labelled.
# Dropping an order, a plain no, or keeping a booking.
- scenes: asking confirming checked naming phoning retimed refused
  domains: restaurant hotel business
  turns: |
    oh just leave it{+decline}{+hold}
    ok forget it then{+decline}{+hold}
    never mind, thanks{+decline}{+hold}{*thanks}{*bye}
    nvm dont bother{+decline}{+hold}
    I think we'll leave it, thanks all the same{+decline}{+hold}{*thanks}{*bye}
    You know what, skip it{+decline}{+hold}
    let's not bother after all{+decline}{+hold}
    Sorry, I don't want anymore to make this reservation{+decline}{+hold}{*cancel}
    forget the whole thing{+decline}{+hold}{*cancel}{*restart}
    Nah, I've gone off the idea{+decline}{+hold}
    On reflection I shan't go ahead with it{+decline}{+hold}
    leave it then{+decline}{+hold}
    We're gonna pass this time{+decline}{+hold}
    doesn't matter, I'll sort something else out{+decline}{+hold}{*bye}
    please stop, I will not book today{+decline}{+hold}
    My friend's just bailed on me so forget it{+decline}{+hold}{*cancel}
    actually never mind{+decline}{+hold}
    Don't worry about it, we'll do it some other time{+decline}{+hold}{*bye}
- scenes: told answered checked confirming stumped
  domains: restaurant hotel business
  turns: |
    How much?! Leave it{+decline}{+hold}
    that's too dear for me, forget it{+decline}{+hold}
    Yikes, that's way over my budget. Never mind.{+decline}{+hold}
    bit steep, ill leave it thanks{+decline}{+hold}{*thanks}
    Is too much expensive for us, so no booking, sorry{+decline}{+hold}
    Oh, if there's a deposit then I won't bother{+decline}{+hold}
    no dogs? forget it then{+decline}{+hold}
    Mum can't manage stairs, so we'd best leave it{+decline}{+hold}
    ah ok in that case never mind{+decline}{+hold}
    That's a dealbreaker, I'm afraid. Drop it.{+decline}{+hold}{*cancel}
    not at that price, cheers anyway{+decline}{+hold}{*thanks}{*bye}
    Bit steep, but go on, book it{+book}{*affirm}{*hedge}
    never mind the price, I still want it{+book}{*affirm}
    forget the dog, he can stay at home. please book{+book}{*affirm}
- scenes: retimed refused
  domains: restaurant hotel business
  turns: |
    It had to be that day, so leave it{+decline}{+hold}
    none of those work, forget it{+decline}{+hold}
    Fully booked? Oh well, never mind, thank you for looking{+decline}{+hold}{*thanks}{*bye}
    no, not that one{+decline}{*another}
    nope, can't do then{+decline}
    No, that doesn't suit. What else is free?{+decline}{+availability}{*another}
    never mind, try {day}{*decline}{*availability}{*book}{*change}
    forget Monday then, how about {day}{*decline}{*availability}{*book}{*change}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    no, I haven't got one{+decline}
    I'd prefer not to give that out{+decline}
    no, can you book it without{+decline}{*book}
    If you need all my details then forget the booking{+decline}{+hold}{*cancel}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    no, that's not quite it{+decline}{*reopen}
    No, you've got the [asked:day] muddled{+decline}{+reopen}{*change}
    nope, {day}{+decline}{*change}{*book}
    no, and don't bother redoing it, I'm out{+decline}{+hold}{*bye}
- scenes: changing cancelling
  domains: restaurant hotel business
  turns: |
    actually just leave it as it is{+decline}{+hold}
    never mind, keep what I've got{+decline}{+hold}
    Forget I asked, the booking can stay{+decline}{+hold}
    If there's a fee then leave it as it stands{+decline}{+hold}
    no leave it be, we'll come as planned{+decline}{+hold}
    Please let it remain how it is now{+decline}{+hold}
    eh, leave things the way they are{+decline}{+hold}
    don't bother, the one we have is fine{+decline}{+hold}
    don't leave it as it is, go ahead{+affirm}{*change}{*cancel}
# Whether a booking stands.
- scenes: cancelled undone
  domains: restaurant hotel business
  turns: |
    is it cancelled?{+recall}
    so thats cancelled now yeah{+recall}
    Has the cancellation gone through?{+recall}
    wait, did you cancel it or not{+recall}
    Am I right in thinking that's been taken off?{+recall}
    So it is cancel already? I don't need do nothing more?{+recall}
    just to be clear you're not expecting us any more{+recall}
    is that off the system now{+recall}
    So do I have a booking or don't I?{+recall}
    is the other one still standing{+recall}{*another}
    which one did you cancel{+recall}
    Are they both cancelled, or only the one?{+recall}{*every}
    did that get undone{+recall}
    anything still booked for me?{+recall}{*every}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    It's cancelled? I didn't want that, put it back{+undo}
    can it be un-cancelled{+undo}
    Now it's cancelled, [asked:how long does the refund take]?{+amenity}{+price}{*forfeit}
    good, and get the other one cancelled as well{+cancel}{*another}{*every}
- scenes: made changed recalled told noted
  domains: restaurant hotel business
  turns: |
    so are both booked?{+recall}{*every}
    has that gone through{+recall}
    is it booked then{+recall}
    Are we all set, or is it still pending?{+recall}
    So I've got two bookings now, correct?{+recall}{*every}
    you haven't cancelled it have you{+recall}
    My first one's still on, isn't it?{+recall}{*every}
    sorry is this confirmed or only request{+recall}
    did u book it{+recall}
    May I take it that the reservation stands?{+recall}
    Hang on, did that book twice?{+recall}{*every}
    is mine still in the diary{+recall}
    was the old one cancelled when you did that{+recall}{*every}
    And that's locked in?{+recall}
    My signal dropped. Did it save?{+recall}
    are all three of them confirmed{+recall}{+every}
    so we're definitely on{+recall}
    have you moved it yet{+recall}
    Nothing's been cancelled, right? I'm still coming.{+recall}{*hold}
    I'd like it cancelled{+cancel}{*undo}
    can you get that cancelled for me{+cancel}{*undo}
    could it be [asked:cancelled later on without a fee]{+amenity}{+price}{+forfeit}
    do you [asked:send a text when it's confirmed]{+amenity}
    I want both cancelled please{+cancel}{+every}
- scenes: site
  domains: restaurant business
  turns: |
    I cancelled by voicemail, did it register{+recall}{+has_booking}
    is my [was:{~time}] cancelled or is it still on{+recall}{+has_booking}
- scenes: site
  domains: restaurant hotel business
  turns: |
    hi was [reference:<code>] cancelled{+recall}{+has_booking}
    My husband says he cancelled ours. Can you see whether he really did?{+recall}{+has_booking}
    got an odd email, is my booking off?{+recall}{+has_booking}
    I paid online last night, has the booking gone through{+recall}{+has_booking}
    Good day, I want to know if my reservation is still valid{+recall}{+has_booking}
    [reference:<code>] needs to be cancelled{+cancel}{+has_booking}
    is {day} all booked up{+availability}
    has anybody cancelled for {day}? I'm hoping for a space{+availability}
# Swapping.
- scenes: made recalled changed
  domains: business
  turns: |
    swap it for a [wanted:[term:deep tissue massage]]{+change}{*another}
    cancel that and do a [wanted:[term:beard trim]] instead{+change}{*another}
    Can I switch to [wanted:[term:Priya]]?{+change}{*another}
    scrap the [unwanted:[term:manicure]], I'll have a [wanted:[term:pedicure]] in its place{+change}{*another}
    Could I trade that for the [wanted:[term:wheel throwing class]]?{+change}{*another}
    make it a [wanted:[term:full service]] rather than an [unwanted:[term:oil change]]{+change}{*another}
    I'd sooner see [wanted:[term:Dr Okafor]], can you swap me over{+change}{*another}
    Please replace with [wanted:[term:private lesson]], same hour{+change}{*another}{*same_time}
    drop the [unwanted:[term:highlights]] and just give me a [wanted:[term:blow dry]] instead{+change}{*another}
    switch me from [unwanted:[term:Tom]] to [wanted:[term:Hannah]] pls{+change}{*another}
    Oops, I booked the wrong thing. It should be a [wanted:[term:hygienist visit]].{+change}{*another}
    can that be turned into a [wanted:[term:couples massage]]{+change}{*another}
    Take me out of [unwanted:[term:spin]] and put me in [wanted:[term:pilates]]{+change}{*another}
    I want exchange it for [wanted:[term:gel nails]]{+change}{*another}
    cancel the [unwanted:[term:kayak]], we'll take a [wanted:[term:paddleboard]] instead{+change}{*another}
    can I have somebody different for that appointment{+change}{*another}
    keep that and book a [wanted:[term:facial]] as well{+book}{*another}{+also}
    cancel that, I don't want anything instead{+cancel}{*undo}
    Is it [asked:possible to swap instructors on the day], if we don't get on?{+amenity}
- scenes: made recalled changed
  domains: restaurant hotel
  turns: |
    swap it for {name}{+change}{*another}
    Cancel that and put us at {name} instead{+change}{*another}
    can we switch the booking over to {name}{+change}{*another}
    My wife prefers {name}. Same details, just move us there.{+change}{*another}
    ditch that one, do {name} in its place{+change}{*another}
    Could you transfer it to somewhere in the {area}?{+change}{*another}
    swap that for a {pricerange} one{+change}{*another}
    is possible to change the place to {name}?{+change}{*another}
    hang on to that and book {name} too{+book}{*another}{+also}
- scenes: made recalled changed
  domains: restaurant hotel business
  turns: |
    cancel that and do {day} instead{+change}
    swap the day for {day}{+change}
    Scratch [was:Tuesday], we'll come {day} instead{+change}
    bin that date and give me {day}{+change}
    Would you kindly exchange it for {day}?{+change}
    can u switch it to {day}{+change}
    Cancel [was:Wednesday] and rebook it for {day}, please{+change}{*book}
    take it off that day and stick it on {day}{+change}
    Any way to trade my day for {day}?{+change}{*availability}
    just cancel that, I'll rebook another time{+cancel}{*undo}{*hold}
    I need to swap it for a different [asked:day]{+change}{*reopen}
- scenes: made recalled
  domains: restaurant business
  turns: |
    cancel the [was:6 o'clock] and make it {time} instead{+change}
    swap my slot for the {time}{+change}
    scrap that time, {time} is better{+change}
    switch it round to {day} at {time}{+change}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    switch it back{+undo}
    no swap it back please{+undo}{*decline}
    Can we go back to the one I had before the swap?{+undo}
    Sorry, I shouldn't have switched. Change it back.{+undo}
    cancel the swap{+undo}
    swap back to the original{+undo}
    Please put again the first one, it was better{+undo}
    Ugh, flip it back to what it was{+undo}
    move it back to where it was{+undo}
    switch it again, to {day} this time{+change}
    not back to the old one, swap it to {day}{+change}
    did the swap work{+recall}
- scenes: site
  domains: business
  turns: |
    I'm booked for a [unwanted:[term:cut]] but want to swap it for a [wanted:[term:colour]]{+has_booking}{+change}
    can i switch my lesson to [wanted:[term:Daniel]]{+has_booking}{+change}
    Cancel my [was:Monday] appointment and do {day} instead{+has_booking}{+change}
    I'm switching from another dentist and would like a [wanted:[term:check-up]] {day}{+book}
# A question before booking.
- scenes: site offered told
  domains: restaurant
  turns: |
    before I book, is there [asked:a vegan menu]?{+amenity}{*hold}
    Before I reserve a table, can we [asked:bring our own wine]?{+amenity}{*hold}
    before booking i need to know if theres [asked:room for a pram]{+amenity}{*hold}
    I'd like to book, but first, is the [asked:meat halal]?{+amenity}{*hold}
    If we booked, could we [asked:bring a cake]?{+amenity}{*hold}
    do I [asked:need to book] or can we walk in{+amenity}
    Quick one before I make a reservation: what's the [asked:address]?{?address}{*hold}
    Thinking of booking. Is there a [asked:dress code]?{+amenity}{*hold}
    Before to reserve, you have [asked:menu for children]?{+amenity}{*hold}
    would we [asked:get the table for the whole evening] if we booked{+amenity}{*hold}
    before we get a table how [asked:noisy] is it{+amenity}{*hold}
- scenes: site offered told
  domains: hotel
  turns: |
    before I book, is there [asked:a lift]?{+amenity}{*hold}
    Before I reserve a room, is there [asked:parking]?{?parking}{*hold}
    wanna check the [asked:wifi] before i book{?internet}{*hold}
    Prior to booking, may I ask whether [asked:breakfast is included]?{+amenity}{*hold}{+price}{+covers}
    If I book a room can I [asked:check in after midnight]{+amenity}{*hold}
    We haven't reserved yet. Do the rooms have [asked:air conditioning]?{+amenity}{*hold}
    do you [asked:charge the card when I book] or on arrival{+amenity}{+price}
    Before I make reservation, is allowed [asked:small dog]?{+amenity}{*hold}
    I won't book until I know if there's [asked:a walk-in shower]{+amenity}{*hold}
- scenes: site offered told
  domains: business
  turns: |
    before I book, do I need [asked:a patch test]?{+amenity}{*hold}
    Before I sign up, is it [asked:suitable for total beginners]?{+amenity}{*hold}
    before making an appointment, do you [asked:take my insurance]{+amenity}{*hold}{*price}
    [asked:how much] is it, before I book anything{?price}{*hold}{+price}
    If I book the car in, is there [asked:a courtesy car]?{+amenity}{*hold}
    Do I need [asked:a referral] in order to book?{+amenity}
    I might book my daughter in. Is there [asked:a [age:minimum age]]?{+amenity}{*hold}
    one question before i schedule, are [asked:materials included]{+amenity}{*hold}{+price}{+covers}
    Before I commit, [asked:where are you] exactly?{?address}{*hold}
    [asked:how far ahead do people usually book]{+amenity}
    First I ask, then I book: teacher [asked:speaks Spanish]?{+amenity}{*hold}
- scenes: opening elsewhere
  domains: restaurant
  turns: |
    which restaurants have [wanted:outdoor seating]{*list}{+among}
    Which restaurants have [wanted:a private room]? I'll book once I know.{*list}{*hold}{+among}
    before I book a table, which places do {food}{*list}{*hold}{*among}
    which restaurants in the {area} have [wanted:high chairs]{*list}{+among}
    What restaurants have you got that are {pricerange}?{*list}{*among}
    do any of your restaurants have [wanted:live music]{*list}{+among}
    Which restaurant has [wanted:gluten free options], please? We did not book yet{*list}{*hold}{+among}
    who has tables [wanted:by the river]{*list}{+among}
    Before I reserve anywhere, is there a {food} restaurant in the {area}?{*hold}
    which restaurant have I booked{+recall}{+has_booking}
    book me a restaurant that has [wanted:a terrace]{+book}
- scenes: opening elsewhere
  domains: hotel
  turns: |
    which hotels have [wanted:a pool]{*list}{+among}
    Before I book a room, which places to stay have free parking{parking=yes}?{*list}{*hold}{+among}
    what hotels in the {area} have [wanted:family rooms]{*list}{+among}
    Which of the hotels have [wanted:a gym]? Not reserved anything so far.{*list}{*hold}{+among}
    I want to see which hotels are {pricerange} before booking{*list}{*hold}{*among}
    which hotel has my reservation{+recall}{+has_booking}
    reserve whichever hotel has [wanted:a sauna]{+book}{*any}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I forgot to ask before I booked, is there [asked:wheelchair access]?{+amenity}{+has_booking}
    before we come in for our booking, do you [asked:take cash]{+amenity}{+has_booking}{*price}
    Before I forget, book me in for {day}{+book}
    I'd like to book {day} before it fills up{+book}
    book us for {day} and also is there [asked:a ramp]{+book}{+amenity}
# Later, earlier, last and first.
- scenes: checked retimed confirming
  domains: restaurant business
  turns: |
    anything later?{+later}{+availability}{*change}{*decline}
    anything earlier?{+earlier}{+availability}{*change}{*decline}
    have you nothing later than that{+later}{+availability}{*change}{*decline}
    Got something a little earlier in the day?{+earlier}{+availability}{*change}{*decline}
    later if poss{+later}{*availability}{*change}{*decline}
    earlier would be better{+earlier}{*availability}{*change}{*decline}
    Is there a slot after that one?{+later}{+availability}{*change}{*decline}
    what about before then{+earlier}{+availability}{*change}{*decline}
    Too early for me. What's there further on?{+later}{+availability}{*change}{*decline}
    That's too late, I have the school run. Any before?{+earlier}{+availability}{*change}{*decline}
    You have more late time?{+later}{+availability}{*change}{*decline}
    is possible more early{+earlier}{+availability}{*change}{*decline}
    Might there be a somewhat later one?{+later}{+availability}{*change}{*decline}
    any earlier openings{+earlier}{+availability}{*change}{*decline}
    even later?{+later}{+availability}{*change}{*decline}
    and earlier than that?{+earlier}{+availability}{*change}{*decline}
    I'd never make it through traffic by then, do you go any later{+later}{+availability}{*change}{*decline}
    We've a show to get to, so is there an earlier time going?{+earlier}{+availability}{*change}{*decline}
    owt later{+later}{+availability}{*change}{*decline}
    I'll get back to you later{+hold}{*decline}{*bye}
    can I [asked:pay later]{+amenity}{*price}
    like I said earlier, {day}{*change}{*book}{*decline}
    could it be [shift:an hour later]{*later}{*change}{*availability}{*decline}
    [shift:thirty minutes earlier] would be ideal{*earlier}{*change}{*availability}{*decline}
- scenes: asking checked retimed
  domains: restaurant business
  turns: |
    the [rank:latest] slot you have{*availability}{*book}{*later}{+last}
    whatever's [rank:latest] that day{*availability}{*book}{*later}{+last}
    give me the [rank:last] one of the day{*availability}{*book}{*later}{+last}
    [rank:as late as possible] please{*availability}{*book}{*later}{+last}
    what's the [rank:latest] you can do{+availability}{*later}{+last}
    Your [rank:last] opening, I work till all hours{*availability}{*book}{*later}{+last}
    the [rank:most late] time what you have{*availability}{*book}{*later}{+last}
    no rush, the [rank:latest] you've got is best{*availability}{*book}{*later}{+last}
    not the first one, the [rank:last]{*availability}{*book}{*later}{*decline}{+last}
    How late do your slots go?{+availability}{*later}{*last}{*hours}
- scenes: asking refused
  domains: restaurant business
  turns: |
    first one you've got{+soonest}{*book}{*availability}
    the earliest slot you have{+soonest}{*book}{*availability}
    whatever comes up first{+soonest}{*book}{*availability}
    soon as you can fit me in{+soonest}{*book}{*availability}
    Just your next available, please{+soonest}{*book}{*availability}
    the most soon possible{+soonest}{*book}{*availability}
    I'll grab the very first opening{+soonest}{*book}
    any day, whichever is nearest{+soonest}{*book}{*availability}{*any}
    how soon could you do{+soonest}{*availability}
    earliest going, I'm not picky{+soonest}{*book}{*availability}
- scenes: site told
  domains: business
  turns: |
    What's the [rank:latest] appointment you have {day}?{+availability}{*later}{+last}
    What's the first appointment you have {day}?{+soonest}{*availability}
    book me the [rank:last] [wanted:[term:haircut]] slot {day}{+book}{*later}{+last}
    book me the first [wanted:[term:haircut]] slot you've got{+book}{+soonest}
    whens ur [rank:last] lesson free {day}{+availability}{*later}{+last}
    Tooth's killing me, I'll take the first thing you have{+book}{+soonest}
    It's my first time, can I book a [wanted:[term:taster session]]{+book}
- scenes: site told
  domains: restaurant
  turns: |
    [rank:latest] table you have {day} for {people}{*availability}{*book}{*later}{+last}
    first table you have {day} for {people}{+soonest}{*availability}{*book}
    We'd like your [rank:last] sitting {day}, please{+book}{*later}{+last}
    is the [asked:latest menu] online{+amenity}
- scenes: made recalled
  domains: restaurant business
  turns: |
    is there anything later I could move it to{+later}{+availability}{*change}
    any earlier ones I could swap to{+earlier}{+availability}{*change}
    move it to the [rank:latest] slot you have{+change}{*later}{+last}
    move it to the first one you've got{+change}{+soonest}
# Yes with more after it, and yes held back.
- scenes: confirming checked
  domains: restaurant hotel business
  turns: |
    go ahead{+affirm}{*book}
    yes go on{+affirm}{*book}
    oh go on then{+affirm}{*book}
    yeah go right ahead{+affirm}{*book}
    Yes please, and sorry for being so slow{+affirm}{*book}
    yes, sorry, I was on the other line{+affirm}{*book}
    Sorry, yes. Didn't see your message.{+affirm}{*book}
    Yep, thanks so much, have a good one{+affirm}{*book}{*thanks}{*bye}
    Yes that's lovely, you've been ever so kind{+affirm}{*book}{*thanks}
    yes and apologies for all the dithering{+affirm}{*book}
    Yes please. We're so looking forward to it!{+affirm}{*book}
    Yes, thank you, and excuse my bad English{+affirm}{*book}{*thanks}
    yes ta, hope I wasn't a pain{+affirm}{*book}{*thanks}
    Absolutely, appreciate it, see y'all then{+affirm}{*book}{*thanks}{*bye}
    yes no worries{+affirm}{*book}
    Yes. Sorry I snapped, it's been a long day.{+affirm}{*book}
    please do, and happy new year to you all{+affirm}{*book}{*thanks}{*bye}
    yes thats all correct thanks bye{+affirm}{*book}{*thanks}{*bye}
    Yes, never mind what I said before, that's perfect{+affirm}{*book}
    Go ahead. By the way, do you [asked:sell gift vouchers]?{+affirm}{*book}{+amenity}
    yes please also can i [asked:pay by card]{+affirm}{*book}{+amenity}{*price}
    Yes. Separate question, is there [asked:a bus stop nearby]?{+affirm}{*book}{+amenity}
    yep book it. whats your [asked:phone number] in case I get lost{+affirm}{*book}{?phone}
    Yes go on, and remind me of the [asked:address]{+affirm}{*book}{?address}
    That's fine. Will I [asked:get a reminder]?{+affirm}{*book}{+amenity}
    sure, oh and is there [asked:somewhere to lock a bike]{+affirm}{*book}{+amenity}
    Yes I confirm. One more thing, I must [asked:bring ID]?{+affirm}{*book}{+amenity}
    Book it either way, but do you have [asked:baby changing]?{+affirm}{*book}{+amenity}{*hedge}
    yes, but only if it's [asked:refundable]{+amenity}{+hold}{*affirm}{+hedge}{+price}{+forfeit}
    Go ahead as long as there's [asked:no deposit]{+amenity}{+hold}{*affirm}{+hedge}{+price}
    yes if you [asked:allow dogs], otherwise no{+amenity}{+hold}{*affirm}{*decline}{+hedge}
    OK, on condition that it's [asked:on the ground floor]. Is it?{+amenity}{+hold}{*affirm}{+hedge}
    yes but first tell me if I can [asked:cancel for free]{+amenity}{+hold}{*affirm}{+hedge}{+price}{+forfeit}
    Yes, assuming you [asked:accept my voucher]. Check that first.{+amenity}{+hold}{*affirm}{+hedge}
    yes but not until my partner's said ok{+hold}{*affirm}{*decline}{+hedge}
    Yes in principle, though don't confirm just yet{+hold}{*affirm}{*decline}{+hedge}
    yeah if I get the day off, I'll know tomorrow{+hold}{*affirm}{*decline}{+hedge}
    Is yes only if is [asked:possible to pay cash]{+amenity}{+hold}{*affirm}{+hedge}{*price}
    yes, hang on, no, let me look at my diary{+hold}{*affirm}{*decline}
    Sorry, no. Thanks for your trouble though.{+decline}{*hold}{*thanks}
    don't go ahead{+decline}{+hold}
    before you go ahead, is there [asked:a booking fee]{+amenity}{*hold}{+price}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    yes go on, sorry to mess you around{+affirm}{*change}
    Go ahead, and thanks for being so flexible{+affirm}{*change}{*thanks}
    yes please, my fault for not checking{+affirm}{*change}
    Yes. Do I [asked:get a new confirmation email]?{+affirm}{*change}{+amenity}
    yeah do it, promise that's the last time{+affirm}{*change}
    yes but only if the [asked:price stays the same]{+amenity}{+hold}{*affirm}{+hedge}{+price}{*forfeit}
    ok, unless there's [asked:a charge for changing]. is there?{+amenity}{+hold}{*affirm}{+hedge}{+price}{+forfeit}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, and I'm really sorry about the short notice{+affirm}{*cancel}{*message}
    go ahead, hope to see you another time{+affirm}{*cancel}{*bye}
    yes go on, can't be helped{+affirm}{*cancel}
    Yes please, so sorry to let you down{+affirm}{*cancel}
    yes. unrelated, do you [asked:do gift cards]{+affirm}{*cancel}{+amenity}
    yes, so long as I [asked:get all my money back]{+amenity}{+hold}{*affirm}{+hedge}{+price}{+forfeit}
    Only if there's [asked:no penalty], otherwise keep it{+amenity}{+hold}{*affirm}{*decline}{+hedge}{+price}{+forfeit}
# A booking that exists already, told in ordering words.
- scenes: site opening
  domains: restaurant
  turns: |
    I booked a table for {people} on [was:Friday] at [was:{~time}]{+has_booking}{*recall}
    i booked a table for {people} [was:{~day}]{+has_booking}{*recall}
    reservation for {people:two} [was:tonight] under [person:<surname>], just confirming{+has_booking}{+recall}
    I made a booking earlier, need a table for {people:six} now{+has_booking}{+change}
    we have a table at [was:8] and want to add [shift:two]{+has_booking}{+change}{+join}
    hi we reserved a table for {people} at [was:{~time}] just checking you have it{+has_booking}{+recall}
    table for {people} [was:{~day}] at [was:{~time}] i booked it last week is it still ok{+has_booking}{+recall}
    ive got a table booked [was:{~day}] at [was:{~time}]{+has_booking}{*recall}
    my wife booked a table for {people} [was:{~day}] name is [person:<surname>]{+has_booking}{*recall}
    booked a table for 4 but we need a table for {people:7}{+has_booking}{+change}
    I rang yesterday and got a table for [was:7pm] can we have {time} instead{+has_booking}{+change}
    we've a table for {people} at [was:{~time}] and we're stuck in traffic{+has_booking}{+message}
    table for {people} under [person:<surname>] running ten minutes late{+has_booking}{+message}
    I have reserved table for {people} persons [was:{~day}] please confirm{+has_booking}{+recall}
    dinner reservation [was:{~day}] at [was:{~time}] party of {people} calling to confirm{+has_booking}{+recall}
    i already have a table [was:{~day}] i just want it for {people} people{+has_booking}{+change}
    We booked a table through Google for [was:{~day}] at [was:{~time}]. Did it reach you?{+has_booking}{+recall}
    got a table for two [was:saturday] need it for {day:sunday}{+has_booking}{+change}
    my secretary reserved lunch for {people} [was:{~day}] could you check{+has_booking}{+recall}
    we booked dinner for [was:{~day}] and would like [note:a table by the window]{+has_booking}{*message}{*change}
    i booked a table for {people} [was:{~day}] but we cant come{+has_booking}{+cancel}
    Party of {people} at [was:{~time}], we made the dinner reservation Monday, just making sure{+has_booking}{+recall}
    table booked for [was:{~time}] please tell the kitchen [note:one of us is coeliac]{+has_booking}{*message}{*change}
    i did book a table for 5 people now we want table for {people:3}{+has_booking}{+change}
    were down for a table at [was:{~time}] [was:{~day}] i think{+has_booking}{+recall}
    I popped in the other day and booked lunch for {people}. I'd like it at {time} if I may.{+has_booking}{+change}
    have a dinner res for {people} [was:{~day}] need to push it to {time}{+has_booking}{+change}
    so i reserved a table online for {people} and never got a text{+has_booking}{+recall}
    we are the table of {people} at [was:{~time}] we will be a bit late{+has_booking}{+message}
    I'd booked a table for eight, and I want a table for {people:ten} please{+has_booking}{+change}
    existing reservation table for {people} [was:{~day}] [was:{~time}]{+has_booking}{*recall}
    there should be a table for {people} [was:{~day}] in the name of [person:<surname>]{+has_booking}{+recall}
    I'd like a table for {people} on {day:Friday} at {time} please{+book}
    dinner reservation for {people:two} {day:tonight} under [person:<surname>] please{+book}
    i meant to book earlier need a table for {people:six} now{+book}
    can we have a table at {time} for {people}{+book}
    my wife asked me to book a table for {people} {day} name is [person:<surname>]{+book}
    i booked a table with you last year and want one for {people} {day}{+book}
    we havent booked but need a table for {people} at {time}{+book}
    I rang yesterday and nobody answered can we have a table at {time}{+book}
    ive booked theatre tickets for 8 so need a table for {people} at {time}{+book}
    I want reserve table for {people} persons {day} please confirm{+book}
- scenes: site opening
  domains: hotel
  turns: |
    I booked a room for {people} for {stay} nights from [was:{~day}]{+has_booking}{*recall}
    room for {people} [was:{~day}] under [person:<surname>] just confirming{+has_booking}{+recall}
    i reserved a room last month need it for {stay} nights now{+has_booking}{+change}
    we have a room [was:{~day}] and want to add [shift:a night]{+has_booking}{+change}{+also}
    booked a room on expedia for [was:{~day}] can you see it{+has_booking}{+recall}
    my company booked me a room for {stay} nights from [was:{~day}]{+has_booking}{*recall}
    we've got a room for [was:tonight] and wont get there till after eleven{+has_booking}{+message}
    I have made reservation of room for 2 person but I need for {people:3}{+has_booking}{+change}
    hotel reservation for [was:{~day}] {stay} nights i made it by phone just double checking{+has_booking}{+recall}
    i booked a room for [was:monday] i need a room for {day:wednesday} instead{+has_booking}{+change}
    Our daughter reserved us a room for [was:{~day}], and I should like to be sure of it.{+has_booking}{+recall}
    got a room booked [was:{~day}] would like [note:a cot in it]{+has_booking}{*message}{*change}
    we booked {stay} nights at the hotel from [was:{~day}] and dont need them anymore{+has_booking}{+cancel}
    checking in [was:{~day}] for {stay} nights room is already paid just want the details{+has_booking}{+recall}
    i have a room with you for a week but only want {stay:3} nights{+has_booking}{+change}
    room booked under [person:<surname>] our flight is delayed please let reception know{+has_booking}{+message}
    I booked a room for [was:{~day}], is [asked:breakfast included]{+has_booking}{+amenity}{+price}{+covers}
    made a hotel booking this morning want the room from {day} not the date i put{+has_booking}{+change}
    I need a room for {people} for {stay} nights from {day} nothing booked so far{+book}
    i booked flights for {day} and now need a room for {stay} nights{+book}
    my company wants me to book a room for {stay} nights from {day}{+book}
    we had a room with you in june can we have one {day}{+book}
    room for {people} {day} put it under [person:<surname>]{+book}
    expedia wouldnt let me book so can you do me a room for {day}{+book}
- scenes: site
  domains: business
  turns: |
    I booked a [term:haircut] for [was:{~day}] at [was:{~time}]{+has_booking}{*recall}
    appointment [was:{~day}] at [was:{~time}] under [person:<surname>] just confirming{+has_booking}{+recall}
    i made an appointment earlier need it at {time} now{+has_booking}{+change}
    we have a lane at [was:7] and want to add [shift:three people]{+has_booking}{+change}{+join}
    ive got a [term:massage] booked [was:{~day}] can i have {time}{+has_booking}{+change}
    booked my son a [term:swimming lesson] [was:{~day}] is he on the list{+has_booking}{+recall}
    i booked the car in for an [term:MOT] [was:{~day}] what time do i bring it{+has_booking}{+recall}
    I signed up for 2 places on the workshop and need {people:4} places{+has_booking}{+change}
    i have an appointment with [term:Dr Shah] at [was:{~time}] and my bus hasnt come{+has_booking}{+message}
    scheduled a [term:cleaning] for [was:{~day}] at the front desk wanna make sure its in{+has_booking}{+recall}
    I took appointment for [was:Monday] but I want appointment {day:Thursday} in place of it{+has_booking}{+change}
    my mum booked me in for [was:{~day}] at [was:{~time}]{+has_booking}{*recall}
    dog is booked for a groom at [was:10] need a slot at {time} instead{+has_booking}{+change}
    we reserved a court for [was:{~time}] [was:{~day}] just checking{+has_booking}{+recall}
    i booked a lesson for [was:{~day}] and i need to cancel it{+has_booking}{+cancel}
    The receptionist gave me [was:{~day}] at [was:{~time}] last time I was in. Is that on your system?{+has_booking}{+recall}
    im your [was:{~time}] im just parking{+has_booking}{+message}
    booked the [term:escape room] for five we need it for {people:eight}{+has_booking}{+change}
    got a session [was:{~day}] at [was:{~time}] do i need to [asked:bring anything]{+has_booking}{+amenity}
    I'm booked in for a [unwanted:[term:trim]] and I'd like a [wanted:[term:restyle]] instead{+has_booking}{+change}
    id like a [wanted:[term:haircut]] booked for {day} at {time}{+book}
    need to get my son booked for a [wanted:[term:swimming lesson]] {day}{+book}
    i had a [wanted:[term:massage]] last month and want one {day} at {time}{+book}
    my doctor said to make an appointment so {day} at {time} please{+book}
    ive booked the day off so can i have a lesson {day}{+book}
    appointment {day} at {time} please name is [person:<surname>]{+book}
- scenes: site
  domains: restaurant hotel business
  turns: |
    i made a booking for {people} [was:{~day}]{+has_booking}{*recall}
    booking for {people} [was:{~day}] made it online just want to confirm{+has_booking}{+recall}
    already booked for [was:{~day}] need it for {people} now{+has_booking}{+change}
    hello i have booking [was:{~day}] for {people} person{+has_booking}{*recall}
    we booked for four and want to book for {people:five} instead{+has_booking}{+change}
    i booked with one of your colleagues for [was:{~day}] under [person:<first-name> <surname>]{+has_booking}{*recall}
    ref [reference:<code>] booking for {people} [was:{~day}]{+has_booking}{*recall}
    just booked on the app and put the wrong date i want {day}{+has_booking}{+change}
    confirming my reservation for {people} [was:{~day}]{+has_booking}{+recall}
    i dont want a new booking ive got one for [was:{~day}]{+has_booking}{*recall}{*hold}{*decline}
    reserved for {people} a while back and id like to come {day} instead{+has_booking}{+change}
    id like to make a booking for {people} {day} never been before{+book}
    tried booking online but it wouldnt take it so {people} {day} please{+book}
    new reservation for {people} {day}{+book}
- scenes: asking confirming naming checked
  domains: restaurant hotel business
  turns: |
    no i already booked this im only confirming{+has_booking}{+recall}{*decline}{*hold}
    Don't make a new one, I reserved it last week{+has_booking}{*recall}{*decline}{*hold}
    you misunderstand, I have the booking already and want it for {people}{+has_booking}{+change}{*decline}
    its not a new booking its the one i made on the phone{+has_booking}{*recall}{*decline}{*hold}
# More or fewer people and nights, and small moves.
- scenes: made recalled changed
  domains: restaurant hotel business
  turns: |
    my brother's in town, [shift:add him too]{+change}{+join}
    [shift:add her as well] please{+change}{+join}
    can you put [shift:one more] on it{+change}{+join}
    [shift:plus two], the neighbours are coming{+change}{+join}
    we're [shift:one fewer] now{+change}
    take [shift:one person off], Jo's ill{+change}
    [shift:two have dropped out]{+change}
    Could we squeeze in [shift:an extra person]?{+change}{*availability}{+join}
    [shift:My husband is coming too] now{+change}{+join}
    [shift:minus one] sorry{+change}
    Please to add [shift:three persons more]{+change}{+join}
    Dan's cancelled on us so it's [shift:one less]{+change}
    it'll be {people:just me} after all{+change}
    bump it up to {people:nine}{+change}
    knock it down to {people:two of us}{+change}
    count my sister in, that makes {people}{+change}
    remove [shift:two people] but keep the booking{+change}
    same everything but {day}{+change}{*same_time}
    would it [asked:cost more to add someone]{+amenity}{+price}{*join}
    he wants his own booking, can you do him one for {day}{+book}{*another}{+also}
    add a note that [note:it's her birthday]{*change}{*message}
    did you add him?{+recall}
- scenes: made recalled changed
  domains: hotel
  turns: |
    we'll stay [shift:the Sunday as well]{+change}{+also}
    can we tack on [shift:another night]{+change}{+also}
    add [shift:the Monday night too]{+change}{+also}
    extend it by [shift:two nights] pls{+change}{+also}
    We need to leave [shift:a day early]{+change}
    drop [shift:the last night]{+change}
    cancel [shift:one of the nights], we only need the rest{+change}
    I want stay [shift:one night more]{+change}{+also}
    make it {stay:4} nights in all{+change}
    shorten it to {stay:one} night{+change}
    Same number of nights but starting {day}{+change}
    push the whole stay back [shift:a week]{+change}
    There's so much to see that we'd love [shift:an extra couple of nights]{+change}{+also}
    can we [asked:stay in the room till noon] on the last day{+amenity}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    push it back to {time:8}{+change}
    can you push that back to {time}{+change}
    same time but {day:Friday}{+change}{+same_time}
    same day but {time}{+change}
    bring it forward to {time}{+change}
    move it back [shift:half an hour]{+change}
    Could we slide it to {time}? Work's running over.{+change}
    keep the time, just do it {day}{+change}{+same_time}
    put us back to {time:half seven} would you{+change}
    nudge it [shift:fifteen minutes earlier]{+change}
    Same hour please, only on {day}{+change}{+same_time}
    move it up to {time} and add [shift:one more]{+change}{+join}
    bump us to {time}{+change}
    {day} rather, time's fine{+change}{+same_time}
    same time {day} as well, so I'll have two bookings{+book}{*another}{+same_time}{+also}
    and book the same again for {day}{+book}{*another}{+also}{*same_time}
- scenes: confirming checked
  domains: restaurant business
  turns: |
    oh and [shift:add my dad too]{*change}{*book}{*affirm}{+join}
    same time but {day:Saturday} please{*change}{*book}{*decline}{*availability}{+same_time}
    push it back to {time:9} first{*change}{*book}{*decline}
    wait, [shift:one fewer], Sam's out{*change}{*book}{*decline}
# Details given, and only asking.
- scenes: site told
  domains: restaurant
  turns: |
    not booking yet, only asking: table for {people} {day} at {time}?{+availability}{+hold}
    table for {people} {day} at {time}, dont book it im just seeing{+availability}{+hold}
    Hypothetically, could you seat {people} {day}? Nothing definite.{+availability}{+hold}
    I'm only ringing round at this stage. {people} people, {day}, {time}.{+availability}{+hold}
    just an enquiry for now would {time} {day} be free for {people}{+availability}{+hold}
    No reservation yet please, I only ask if {day} is place for {people}{+availability}{+hold}
    Don't put us down, but is there room for {people} at {time}?{+availability}{+hold}
    not ready to reserve, just scoping out {day} for a party of {people}{+availability}{+hold}
    Without committing to anything, how's {day} [time:evening] for {people}?{+availability}{+hold}
    We'd be {people}, {day}, about {time}. I need to ask the others before you book it.{+hold}{*availability}
    just checking not booking {people} at {time}{+availability}{+hold}
    not just asking, I do want the table: {people} {day} at {time}{+book}
    I was only asking before but now please book {day} at {time}{+book}
    Not booked yet, so can I get a table for {people} {day}{+book}
- scenes: site told
  domains: hotel
  turns: |
    Not booking yet, just wondering if you have {stay} nights from {day}{+availability}{+hold}
    room for {people} {day}, only looking for now{+availability}{+hold}
    This is purely an enquiry: {people} adults, {stay} nights, arriving {day}{+availability}{+hold}
    dont reserve anything but is the [wanted:[term:double room]] free {day}{+availability}{+hold}
    I only want information, is free a room {day} for {stay} nights? I book later{+availability}{+hold}
    Still comparing places. Would you have space for {people} from {day}? No need to hold it.{+availability}{+hold}
    Flights aren't bought so I can't book, but are there rooms {day}?{+availability}{+hold}
    just feeling out dates, {day} for {stay} nights{+availability}{+hold}
    Done comparing places, book {stay} nights from {day}{+book}
    only {stay:one} night, {day}, please book it{+book}
- scenes: site told
  domains: business
  turns: |
    not booking yet but is there a [wanted:[term:facial]] free {day} at {time}{+availability}{+hold}
    Only asking, could [wanted:[term:Leah]] do {day}?{+availability}{+hold}
    Don't sign me up, I just want to know if [wanted:[term:life drawing]] has spaces {day}{+availability}{+hold}
    no appointment yet, just seeing if {day} at {time} is open{+availability}{+hold}
    Asking for my mother, who hasn't decided. Is there a [wanted:[term:hearing test]] going {day}? Don't book it.{+availability}{+hold}
    I am not ready for book, only question, [wanted:[term:driving lesson]] {day} is possible?{+availability}{+hold}
    in theory could you take {people} for [wanted:[term:archery]] {day}, not a booking{+availability}{+hold}
    Just browsing for now, what's free {day} [time:afternoon]?{+availability}{+hold}
    I'd want a [wanted:[term:wheel alignment]] {day} but don't schedule it till I've been paid{+hold}{*availability}
    only a [wanted:[term:fringe trim]], {day} at {time}, pop me in{+book}
    just asking you to book me a [wanted:[term:sports massage]] {day}{+book}
- scenes: asking naming confirming
  domains: restaurant hotel business
  turns: |
    {day}, but I'm not booking yet{+hold}{*availability}{*decline}
    it'd be {people} of us, only asking mind{+hold}{*availability}{*decline}
    say {day}, just to see if it's free{+availability}{+hold}{*decline}
    whoa I'm not booking, I only asked if there was space{+hold}{*availability}{*decline}
    Probably {people}. Please don't confirm anything.{+hold}{*availability}{*decline}
    no need for my name, it's only an enquiry{+hold}{*availability}{*decline}
    try {day} but just check, dont book{+availability}{+hold}{*decline}
    For now I only want know if is available{+availability}{+hold}{*decline}
    and {day}? still only asking{+availability}{+hold}{*decline}{*echo}
    {day}, and yes I do want it booked{+book}{*affirm}
