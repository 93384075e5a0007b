# Pairs and triples of turns that share most words but differ in label; model-written and model-labelled.
# Order, availability or musing.
- scenes: site told
  domains: restaurant
  turns: |
    Keep us a table for {people} {day} would you{+book}
    You wouldn't have a table for {people} {day} would you{+availability}
    My brother's home on leave so I'd like to bring {people:the six of us} in {day} at {time}{+book}
    My brother's home on leave so I'm seeing who has room for {people:six of us} {day} at {time}{+availability}
    My brother's home on leave so we might come in {day}, don't put anything down yet{+hold}{*availability}
    pls fit {people} in at {time}{+book}
    any gaps for {people} at {time}{+availability}
    I should be obliged if you would reserve luncheon for {people:my wife and myself} {day}{+book}
    I should be obliged if you would tell me whether luncheon is fully booked {day}{+availability}
    we want table {day} [time:evening], we are {people} persons{+book}
    is free some table {day} [time:evening]? we are {people} persons{+availability}
    We've settled on {day} for the leaving do, {people:eleven} of us, so get it in the diary{+book}
    We're toying with {day} for the leaving do, {people:eleven} of us, how's the diary looking{+availability}
    Party of {people}, {time}, lock it in{+book}
    Party of {people}, {time}, is that even possible? Only asking for now{+availability}{+hold}
    I'll have the first table you've got {day}{+book}{+soonest}
    When's the first table you've got {day}{+soonest}{*availability}
- scenes: site told
  domains: hotel
  turns: |
    We're walking the coast path and will take a room {day} for {stay} nights{+book}
    We're walking the coast path and wondered if you've any rooms left {day} for {stay} nights{+availability}
    We may walk the coast path, nothing's fixed so don't reserve it, but have you rooms {day}?{+availability}{+hold}
    need a bed {day:tonight}{+book}
    any beds {day:tonight}{+availability}
    Put {people:me and my husband} in the [wanted:[term:garden suite]] from {day}{+book}
    Is anybody in the [wanted:[term:garden suite]] from {day} or is it free{+availability}
    Work has approved the trip so go ahead with {stay} nights from {day}{+book}
    Work hasn't approved the trip so just checking on {stay} nights from {day}, no booking yet{+availability}{+hold}
    I wish to make reservation of [wanted:[term:twin room]] for {people} guests, arrival {day}{+book}
    I wish to know if is vacant [wanted:[term:twin room]] for {people} guests, arrival {day}{+availability}
    Fill one of your vacancies with us {day}, {people} adults{+book}
    What are your vacancies like {day}, {people} adults{+availability}
- scenes: site told answered
  domains: business
  turns: |
    Put Biscuit down for a [wanted:[term:full groom]] {day}, he's been in the pond again{+book}
    Any spaces for a [wanted:[term:full groom]] {day}? he's been in the pond again{+availability}
    Sign me up for [wanted:[term:beginners pottery]] {day}{+book}
    Is [wanted:[term:beginners pottery]] full {day}{+availability}
    Half tempted by [wanted:[term:beginners pottery]] {day} but don't sign me up yet{+hold}{*availability}
    I need to [wanted:get my brakes looked at], I'll bring it in {day} at {time}{+book}
    I may need to [wanted:get my brakes looked at], are you busy {day} at {time}{+availability}
    gimme the {time} [wanted:[term:skin fade]]{+book}
    is the {time} [wanted:[term:skin fade]] gone{+availability}
    The grandchildren are with us all week and we'd like to hire a [wanted:[term:canoe]] {day} [time:morning]{+book}
    The grandchildren are with us all week and we're curious whether there's a [wanted:[term:canoe]] spare {day} [time:morning]{+availability}
    Book your next free [wanted:[term:eye test]] slot for me{+book}{+soonest}
    When is your next free [wanted:[term:eye test]] slot{+soonest}{*availability}
    We'll take the [wanted:[term:shepherd's hut]] for {stay} nights{+book}
    Is the [wanted:[term:shepherd's hut]] free for {stay} nights{+availability}
    Schedule me with [wanted:[term:Marco]] {day}{+book}
    What's open on the schedule with [wanted:[term:Marco]] {day}{+availability}
# New or existing.
- scenes: site
  domains: restaurant
  turns: |
    I'll have a table {day} at {time} please{+book}
    I have a table [was:{~day}] at [was:{~time}], please check it's there{+has_booking}{+recall}
    get us down for {people} {day}{+book}
    have you got us down for {people} [was:{~day}]{+has_booking}{+recall}
    My daughter told me to book for {day}, so here I am, {people} of us{+book}
    My daughter told me she'd booked for [was:{~day}], so can you see if it went through{+has_booking}{+recall}
    We booked with you last Easter and loved it, same again {day} please{+book}
    We booked with you last night for [was:{~day}] and I've forgotten what time{+has_booking}{+recall}
    I don't have a reservation, can I get one for {time}{+book}
    I do have a reservation, can I get it moved to {time}{+has_booking}{+change}
    Reservation for [person:<first-name> <surname>] please, {people} people{+book}
    Reservation for [person:<first-name> <surname>], how many people did I say?{+has_booking}{+recall}
    Haven't booked yet but [asked:do you have high chairs]{+amenity}{*hold}
    Have booked already but [asked:do you have high chairs]{+amenity}{+has_booking}
- scenes: site
  domains: hotel
  turns: |
    We'd like to be staying with you from {day}{+book}
    We're due to be staying with you from [was:{~day}], could you confirm the details{+has_booking}{+recall}
    I need {stay} nights{+book}
    I need my stay to be {stay} nights instead{+has_booking}{+change}
    Can you reserve a room under [person:<surname>]{+book}
    Can you see a room under [person:<surname>]{+has_booking}{+recall}
    The other hotel cancelled our booking so we need a room with you {day}{+book}
    The other hotel is nearer the wedding so we need to cancel our room with you [was:{~day}]{+has_booking}{+cancel}
    I tried to book on my phone and gave up before the end. Can you do it for me, {day}, {people} guests{+book}
    I booked on my phone and no email came at the end. Can you find it for me, it's [reference:<code>]{+has_booking}{+recall}
    what rooms have you got{+list}
    what rooms have I got booked, all of them pls{+has_booking}{+recall}{+every}
- scenes: site
  domains: business
  turns: |
    I'm due a [wanted:[term:check-up]], put me in {day}{+book}
    I'm due in [was:{~day}], what time did you put me{+has_booking}{+recall}
    when's my next lesson{+has_booking}{+recall}
    when's your next free lesson{+soonest}{*availability}
    book my next lesson{+book}
    My son needs an appointment {day} at {time}{+book}
    My son has an appointment [was:{~day}] at [was:{~time}] and can't come, take it off please{+has_booking}{+cancel}
    I want make appointment for {day}{+book}
    I made appointment for [was:{~day}], is it ok in system?{+has_booking}{+recall}
    The chimney man we had booked has retired, so could you come and [wanted:sweep the flue] {day}{+book}
    Your chimney man is booked to come to us but I've lost the card, could you remind me when{+has_booking}{+recall}
# Cancel, ask about it, or keep.
- scenes: site
  domains: restaurant hotel business
  turns: |
    I need to cancel{+cancel}{+has_booking}
    what if I [asked:need to cancel]{+amenity}{*price}{*forfeit}
    I don't need to cancel, only to move my booking{+change}{+has_booking}
    Mum's poorly so we can't come [was:{~day}], please take us off{+cancel}{+has_booking}
    Mum's often poorly so before I book, [asked:is there a charge if we can't come]{+amenity}{*hold}{+price}{+forfeit}
    Mum's poorly but we are still coming [was:{~day}], please let them know not to take us off{+message}{+has_booking}{*hold}
    can i cancel [reference:<code>]{+cancel}{+has_booking}
    can i [asked:cancel for free] if i book{+amenity}{+price}{+forfeit}
    Our flight's been cancelled so scrap the booking{+cancel}{+has_booking}
    Our flight's been cancelled so we're here longer, can we book for {day}{+book}
    If our flight's cancelled [asked:do we get a refund]{+amenity}{+price}{+forfeit}
    Sorry it's late notice, I'm cancelling [was:{~day}]{+cancel}{+has_booking}
    Sorry, [asked:what counts as late notice for cancelling]{+amenity}{*price}{*forfeit}
    Any cancellations for {day}?{+availability}
    Cancellation for [was:{~day}] please, name of [person:<surname>]{+cancel}{+has_booking}
    Has my booking for [was:{~day}] been cancelled?{+recall}{+has_booking}
    cancel everything I have with you{+cancel}{+every}{+has_booking}
    show everything I have with you{+recall}{+every}{+has_booking}
- scenes: made recalled changed
  domains: restaurant hotel business
  turns: |
    That's the day of the funeral, I'll have to call it off{+cancel}{*has_booking}{*undo}
    We don't know the day of the funeral yet. [asked:How late could I call it off]?{+amenity}{*has_booking}{*hold}{*price}{*forfeit}
    That's the day of the funeral, but don't call it off, make it {day}{+change}{*has_booking}
    drop it please{+cancel}{*undo}
    would it [asked:cost me to drop it]{+amenity}{+price}{+forfeit}
    don't drop it please{+hold}{*decline}
    I know I lose the deposit, cancel anyway{+cancel}{*undo}
    [asked:Do I lose the deposit] if I cancel? Not saying I will{+amenity}{*hold}{+price}{+forfeit}
    Snow is forecast and I shan't be driving in it, so kindly strike us out{+cancel}{*undo}
    Should snow be forecast, [asked:may one withdraw without penalty]?{+amenity}{+price}{+forfeit}
    My husband wanted to cancel and he's right, go ahead and do it{+cancel}{*undo}
    My husband wanted to cancel but he's been overruled, leave it alone{+hold}{*decline}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    yes cancel it{+affirm}{*cancel}
    no don't cancel it{+decline}{+hold}{*undo}
    if I cancel it [asked:do I get the money back]{+amenity}{*hold}{+price}{+forfeit}
    Afraid so, we can't make it{+affirm}{*cancel}
    Hang on, turns out we can make it, keep it{+decline}{+hold}{*undo}
    Hang on, let me ask if they can make it{+hold}{*decline}
    let it go{+affirm}{*cancel}
    let it stand{+decline}{+hold}{*undo}
    I'd rather cancel than move it, yes{+affirm}{*cancel}
    I'd rather move it than cancel, say {day}{+change}{*decline}{*hold}
    Please do, I'll rebook when the plaster comes off{+affirm}{*cancel}
    Please don't, I'll manage even with the plaster on{+decline}{+hold}{*undo}
    no point keeping it, go ahead{+affirm}{*cancel}
    no, keeping it{+decline}{+hold}{*undo}
# Change, second booking, or only asking.
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    {time} instead please{+change}
    another at {time} as well please{+book}{*another}{+also}
    is {time} free as well, out of interest? leave mine be{+availability}{*hold}{*also}
    The sitter can't get here till late so switch us to {time}{+change}{*has_booking}
    The sitter might be late. Don't switch us yet, but is there anything at {time}?{+availability}{+hold}{*has_booking}
    Make it {day}{+change}
    Make one more for {day}{+book}{*another}{+also}
    How full are you {day}{+availability}
    My neighbours want to come too so it's {people} on ours now{+change}{*has_booking}{*join}
    My neighbours want to come too but on their own booking, {people} of them, can you set that up{+book}{*another}{+also}
    put it [shift:half an hour later]{+change}
    what happens if we [asked:turn up half an hour later]{+amenity}
    tell them we'll turn up about ten minutes late{+message}{*has_booking}
    Lose the old time and give me {day} at {time}{+change}{*has_booking}
    Keep the old time and also give me {day} at {time}{+book}{*another}{*has_booking}{+also}
    add [shift:two more] to it{+change}{+join}
    add a separate one for {people:two}{+book}{*another}{+also}
    pls can u swap it to {day} [time:afternoon], shifts changed{+change}
    just curious whats free {day} [time:afternoon], shifts might change{+availability}{*hold}
- scenes: made recalled changed
  domains: hotel
  turns: |
    We'd like to stay [shift:one more night]{+change}{+also}
    We'd like to stay one more time, from {day}, as a new booking{+book}{*another}{+also}
    Make ours a [wanted:[term:family room]]{+change}
    Book my in-laws a [wanted:[term:family room]] too{+book}{*another}{+also}
    Just so I can tell my in-laws, is there a [wanted:[term:family room]] left{+availability}{*hold}{*also}
    The ferry times have altered so we now arrive {day}{+change}
    The ferry brings us back past you so we'll want a second stay, arriving {day}{+book}{*another}{+also}
    The ferry times could alter. Would you have space {day}? Don't touch the booking for now{+availability}{+hold}{*has_booking}
    cut it to {stay:2} nights{+change}
    plus a different trip, {stay:2} nights from {day}{+book}{*another}{+also}
    is there a [asked:2 night minimum]{+amenity}
# Yes, yes but, hold, thanks.
- scenes: checked confirming
  domains: restaurant business
  turns: |
    Yes that's fine{+affirm}{*book}
    Yes that's fine but make it {time}{*affirm}{*change}{*book}{+hedge}
    Yes that's probably fine but wait till I've asked Dev{+hold}{*decline}{*affirm}{+hedge}
    right time, right day, do it{+affirm}{*book}
    right time, wrong day{+reopen}{*decline}{*change}
    right time, wrong day, it's {day}{*change}{*decline}{*book}
    yep all {people} of us, book it{+affirm}{*book}{*change}
    yep but not that many of us{+reopen}{*change}{*decline}{*affirm}{+hedge}
    I've checked the train times and that works, so carry on{+affirm}{*book}
    I've to check the train times and see if that works, so hang on{+hold}{*decline}
    I've checked the train times and that won't work, we'd need {time}{*decline}{*change}{*book}
- scenes: checked confirming offered
  domains: restaurant hotel business
  turns: |
    Lovely, yes please{+affirm}{*book}
    Lovely, I'll think about it{+hold}{*decline}
    Lovely, but no thank you{+decline}{*thanks}{*hold}
    why not{+affirm}{*book}
    better not{+decline}{*hold}
    not just yet{+hold}{*decline}
    My wife says go for it{+affirm}{*book}
    My wife gets the say, I'll go and find her{+hold}{*decline}
    My wife says forget it{+decline}{*hold}
    can't say no to that{+affirm}{*book}
    can't say yes to that till payday{+hold}{*decline}
    Thanks, go ahead{+affirm}{*book}{*thanks}
    Thanks, I only wanted to know{+hold}{*thanks}{*decline}
    Sure, and [asked:is there step-free access]?{+affirm}{*book}{+amenity}
    Not sure, [asked:is there step-free access]?{+amenity}{*hold}
    That would suit us admirably, do proceed{+affirm}{*book}
    That might suit us admirably, but I must consult my sister before you proceed{+hold}{*decline}
    yeah no that's great, book it{+affirm}{*book}
    yeah no I'll pass{+decline}{*hold}
    can't wait, book it!{+affirm}{*book}
    can you wait before you book it{+hold}{*decline}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    Perfect, thanks a million{+thanks}{*affirm}
    Perfect, thanks, except the date's wrong{+reopen}{*change}{*thanks}
    Perfect, thanks, cheerio{+thanks}{+bye}
    You've been a great help, I was dreading sorting this{+thanks}
    You've been no help, get me someone who can sort this{+person}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    ok change it{+affirm}{*change}
    ok but change it to {day}{+change}{*affirm}{*decline}{+hedge}
    no don't change it{+decline}{*hold}{*undo}
    The new one's better for us, yes{+affirm}{*change}
    The old one's better for us, leave it{+decline}{*hold}{*undo}
    Let me ask the others which one's better for us{+hold}{*decline}
# Undo or decline.
- scenes: made
  domains: restaurant hotel business
  turns: |
    oh no I didn't mean to book that, take it back{+undo}{*cancel}
    oh no I didn't mean that day, I meant {day}{+change}{*decline}
    no that's all I meant to book{*decline}{*bye}{*thanks}
    My toddler hit send, please reverse that{+undo}{*cancel}
    My toddler will be with us, please add that [note:we're bringing a buggy]{*message}{*change}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    Actually put it back how it was{+undo}
    Actually put it back to {day}{+change}{*undo}
    Actually read it back how it is now{+recall}
    I shouldn't have moved it, the first one was right all along{+undo}
    I'm glad I moved it, the first one was a rush, thank you{+thanks}
    scratch that change{+undo}
    scratch the whole booking{+cancel}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    no wait I do want it{+undo}{*book}
    no I don't want another{+decline}
    They've just rung to say it's back on, can you reinstate it{+undo}{*book}
    They've just rung with a new date, can you book {day} fresh{+book}
    That was the wrong one to cancel!{+undo}
    That was the right one to cancel, ta{+thanks}{*affirm}
- scenes: checked confirming retimed
  domains: restaurant hotel business
  turns: |
    On second thoughts no, don't book that{+decline}{*hold}
    On second thoughts yes, do book that{+affirm}{*book}
    On second thoughts wipe all that and start from the top{+restart}{*decline}
# Message, note or question.
- scenes: site
  domains: restaurant
  turns: |
    Table for {people} {day}, [note:one has a nut allergy]{+book}
    Can you [asked:cope with a nut allergy]{+amenity}
    Tell the chef I'm upset, there were nuts in my salad last night after I'd asked{+message}
    We're booked for [was:{~time}] and stuck behind a tractor, be there shortly{+message}{+has_booking}
    [asked:How long do you keep a table] if people are stuck in traffic{+amenity}
    I left my scarf on the chair on Sunday{+message}
    Is there [asked:somewhere to leave coats and scarves]{+amenity}
    Book us in {day} at {time}, [note:we'll bring a birthday cake]{+book}
    Are we allowed to [asked:bring a birthday cake]{+amenity}
    Please thank whoever brought out the birthday cake on Saturday, Nan cried{+message}{*thanks}
- scenes: site
  domains: hotel
  turns: |
    Room for {people} from {day} please, [note:we'll need a cot]{+book}
    do you [asked:have cots]{+amenity}
    the cot in room 12 has a broken side, can someone be told{+message}{*has_booking}
    Just letting reception know we won't get in until near midnight, booking's under [person:<surname>]{+message}{+has_booking}
    Is [asked:reception staffed near midnight]{+amenity}{*hours}
    I'd like {stay} nights from {day}, and [note:we won't get in until near midnight]{+book}
    Think my charger's still in the wall by the bed, we left Tuesday{+message}
    Is there a [asked:socket for a charger by the bed]{+amenity}
- scenes: site
  domains: business
  turns: |
    [wanted:[term:Riding lesson]] {day} please, [note:she's nervous of big horses]{+book}
    Is it [asked:ok for someone nervous of big horses]{+amenity}
    Please tell the instructor she's not stopped talking about the big horse since Saturday{+message}{*thanks}
    running late for my [was:{~time}], sorry{+message}{+has_booking}
    can I have a later one than my usual, book me {time}{+book}
    do you [asked:tend to run late]{+amenity}
    The boiler you serviced on Monday is leaking again and I'm not best pleased{+message}
    My boiler's leaking, please send someone to [wanted:fix the leak] {day}{+book}
    Is the [asked:work guaranteed] if a boiler leaks again{+amenity}
- scenes: naming confirming
  domains: restaurant hotel business
  turns: |
    please put that [note:Dad uses a wheelchair]{*book}{*message}{*affirm}{*change}
    will [asked:Dad's wheelchair get through the door]{+amenity}
    also [note:I'm deaf so text rather than ring]{*book}{*message}{*affirm}{*change}
    also do you [asked:text a reminder]{+amenity}
# Price or fee.
- scenes: site told answered offered
  domains: business
  turns: |
    [asked:how much] is a [wanted:[term:tarot reading]]{?price}{+price}
    how much is the [asked:deposit] on a [wanted:[term:tarot reading]]{+amenity}{+price}
    [asked:how long] is a [wanted:[term:tarot reading]]{?duration}
    [asked:What do you charge] to [wanted:tune a piano]?{?price}{+price}
    What do you charge [asked:for a missed appointment]?{+amenity}{+price}{+forfeit}
    I'm on a pension so I have to ask, [asked:what does it cost]{?price}{+price}
    I'm on a pension so I have to ask, [asked:does it cost extra to pay by card]{+amenity}{+price}
    [wanted:[term:van hire]] [asked:price]?{?price}{+price}
    [wanted:[term:van hire]] [asked:insurance excess]?{+amenity}{+price}
    [asked:What's the fee] for a [wanted:[term:private lesson]]{?price}{+price}
    What's the [asked:fee for rescheduling] a lesson{+amenity}{+price}{+forfeit}
    [asked:how much will I pay] altogether{?price}{+price}{+total}
    how much will I [asked:pay up front]{+amenity}{+price}
    [asked:How long does it take]{?duration}
    How long does [asked:a refund take]{+amenity}{+price}
- scenes: site told answered
  domains: restaurant
  turns: |
    [asked:what's the damage] for dinner, roughly{?pricerange}{+price}
    what's the [asked:corkage] at dinner, roughly{+amenity}{+price}
    It's my treat and I don't want a shock, [asked:how much a head] should I expect{?pricerange}{+price}
    It's my treat and I don't want a shock, is there a [asked:service charge] I should expect{+amenity}{+price}{*covers}
    are you [asked:expensive]{?pricerange}{+price}
    are you [asked:taking deposits]{+amenity}{+price}
    what time do you [asked:shut] {day}{?openhours}{+hours}
    what times do you have free {day}{+availability}
- scenes: site told answered
  domains: hotel
  turns: |
    [asked:How much per night]?{?pricerange}{+price}
    How much per night [asked:for the dog]?{+amenity}{+price}
    Could you advise [asked:your room rates]{?pricerange}{+price}
    Could you advise your [asked:late checkout rates]{+amenity}{+price}
    [asked:what does a room cost] these days{?pricerange}{+price}
    what do you [asked:hold on the card] for a room these days{+amenity}{+price}
    is there [asked:room for the car]{?parking}
    is there room for {people:the four of us}{+availability}
# What a number is.
- scenes: asking
  domains: restaurant business
  turns: |
    at {time:6}{*book}
    {people:6} of us{*book}
    she's [age:6], [asked:is that [age:too young]]{+amenity}
    {people:eight} at {time:seven}{*book}
    {time:eight} o'clock for {people:seven}{*book}
    {day:the 7th} at {time:8}{*book}
    he's turning [age:10] and there'll be {people:5} of us{*book}
    he's turning [age:5] and there'll be {people:10} of us{*book}
    I finish at 5 so say {time:6.30}{*book}
    I finish early so say {time:5}{*book}
    We were 12 last year but only {people:9} this time round, what with people moving away{*book}
    We came at 9 last year but {time:12} this time round, what with the baby{*book}
    {time:one} would be good{*book}
    just {people:one}, me{*book}
    one sec, finding my diary{*hold}
    the number 4 bus gets us there for {time:2}{*book}
    the number 2 bus gets us there, {people:4} people{*book}
    {time:ten to two}{*book}
    {people:ten}, two of them kids{*book}
- scenes: site
  domains: restaurant business
  turns: |
    Booking for my dad's 80th please, {day}{+book}
    Booking for {people:8} please, {day}, it's for my dad{+book}
    Booking for {time:8pm} please, {day}, it's for my dad{+book}
    got space for {people:15}?{+availability}
    got space {day:on the 15th}?{+availability}
    do you [asked:let in [age:under 15s]]?{+amenity}
    Married 30 years {day} so book us in at {time:7}{+book}
    Married 7 years {day} so book {people:30} of us in{+book}
- scenes: asking
  domains: hotel
  turns: |
    {stay:3} nights, {people:2} of us{*book}
    {people:3} of us, {stay:2} nights{*book}
    from {day:the 3rd}, {people:2} of us{*book}
    {people:2 adults and a child}, he's [age:4]{*book}
    {people:2 adults} for {stay:4} nights{*book}
    It's a 5 hour drive so we'll make it {stay:two} nights{*book}
    It's a 2 hour drive and there's {people:five} in the car{*book}
    we had room 6 before. {stay} nights this time{*book}
    we had 6 nights before. {stay:1} night this time{*book}
# Whose name.
- scenes: naming
  domains: restaurant hotel business
  turns: |
    It's [person:Helen Marsh]{*book}
    It's for Helen but I'm [person:Tom Marsh], use mine{*book}
    I'm Tom but put it under [person:Helen Marsh]{*book}
    [person:Priya Nair], I spoke to Callum earlier{*book}
    [person:Callum Reid], I spoke to Priya earlier{*book}
    My sister Joan usually does this, but I am [person:Mrs Edith Pryce], on [phone:01632 960412]{*book}
    My sister Edith is paying, so it had better go under her name, [person:Edith Pryce], on [phone:01632 960413]{*book}
    [person:April Day]{*book}
    oh and the day should be {day:April 9th}{*change}{*book}
    [person:<first-name> <surname>] [phone:07700 900318]{*book}
    why do you [asked:need my name and number]{+amenity}
- scenes: site told
  domains: business
  turns: |
    This is [person:Sofia], I'd like a [wanted:[term:blow dry]] {day}{+book}
    I'd like a [wanted:[term:blow dry]] with [wanted:[term:Sofia]] {day}{+book}
    My niece Sofia would like a [wanted:[term:blow dry]] {day}{+book}
    is [wanted:[term:Gareth]] free at {time}{+availability}{*staff}
    my lad Gareth is free at {time}, are you?{+availability}
    is Gareth there, I want to speak to him{+person}{*staff}
    Book me with [wanted:[term:Dr Amin]], my friend Lucy swears by her{+book}
    Book me with [wanted:[term:Lucy]], Dr Amin sent me{+book}
    Book me with anyone but [unwanted:[term:Lucy]]{+book}{*any}
    Tell Nico the tattoo has healed beautifully{+message}{*thanks}
    Get me in with [wanted:[term:Nico]] {day} now the tattoo has healed{+book}
- scenes: site told
  domains: restaurant hotel
  turns: |
    [person:Walter Boyd] here, I'd like to book for {day}{+book}
    Walter Boyd recommended you, I'd like to book for {day}{+book}
    I'd like to book for {day}, it's a surprise for Walter{+book}
    Rosa at your front desk said to book on here, {people} people{+book}
    [person:Rosa] is the name, front desk said to book on here, {people} people{+book}
# A day wanted or in passing.
- scenes: site told asking
  domains: restaurant hotel business
  turns: |
    I get paid Friday so book us for {day:Saturday}{+book}
    I'm working Saturday so book us for {day:Friday}{+book}
    not Monday, {day:Tuesday}{*book}{*change}{*availability}
    {day:Monday}, not Tuesday{*book}{*change}{*availability}
    I rang on Wednesday and nobody answered. Any room {day:Sunday}?{+availability}
    I rang on Sunday and nobody answered. Any room {day:Wednesday}?{+availability}
    I rang on Sunday and nobody answered. Have I got the right [asked:phone number]?{?phone}
    Her birthday's really on the 12th but we'd like to come {day:the 14th}, when everyone's off work{+book}
    Her birthday's {day:the 12th} and we'd like to come then, as everyone's away by the 14th{+book}
    only thought of it today, can I book {day:tomorrow}{+book}
    I'm away tomorrow, can I book {day:today}{+book}
    I'll decide tomorrow, don't book today{+hold}{*decline}
    Thursday's hopeless, what have you got {day}{+availability}
    {day:Thursday}'s ideal, what have you got{+availability}
# Real or off-topic.
- scenes: site told stumped
  domains: restaurant hotel business
  turns: |
    book me a flight to Malaga on Friday{+offtopic}
    book me in {day:Friday}, before my flight to Malaga{+book}
    what's the weather doing Saturday{+offtopic}
    what's the diary doing {day:Saturday}, any room{+availability}
    how do I cancel Netflix{+offtopic}
    how does [asked:cancelling work] with you{+amenity}
    recommend me a good book{+offtopic}
    I was recommended you, good to book?{+book}{*availability}
    what time's the match{+offtopic}
    what time do you [asked:open], we're off to the match after{?openhours}{+hours}
    Where's the Eiffel Tower{+offtopic}
    [asked:Where's your place]{?address}
    can you help with my maths homework{+offtopic}
    what can you help with{+help}
    are you a real person{*help}{*offtopic}{*person}
    get me a real person{+person}
    how much is bitcoin now{+offtopic}{*price}
    how much is [asked:parking] now{?parking}{+price}
# The same contrasts in other voices, and longer.
- scenes: site told answered
  domains: restaurant
  turns: |
    Howdy, my folks are driving down from Ohio and I wanna reserve for {people} {day} around {time}{+book}{*greet}
    Howdy, my folks are driving down from Ohio and I wanna know if you're slammed {day} around {time} or have a table{+availability}{*greet}
    After choir {day} about {people:nine} of us will want feeding, so would you save us some seats{+book}
    After choir {day} about {people:nine} of us might want feeding, would there be any seats going{+availability}
    After choir some of us generally want feeding, [asked:how late does the kitchen stay open]{?openhours}{+hours}
    resrve {time} for {people} thx{+book}{*thanks}
    {time} availble for {people}? thx{+availability}{*thanks}
    Kindly do the needful and block one table for {people} pax {day}{+book}
    Kindly revert whether one table is available for {people} pax {day}{+availability}
    I've promised the kids a roast {day}, so that's {people:me and three children} for {time:1pm} please{+book}
    Before I promise the kids a roast {day}, is there space for {people:me and three children} at {time:1pm}{+availability}{*hold}
    Before I promise the kids a roast, do you [asked:do children's portions]{+amenity}{*hold}{*offers}
    {people:Two} for {time}, [note:out on the terrace if it's dry]{+book}
    Is the [asked:terrace covered] if it's not dry{+amenity}
    I'm proposing {day} so I'd like a table at {time}, [note:somewhere tucked away]{+book}
    I'm thinking of proposing, have you got [asked:tables that are tucked away]{+amenity}
    The show starts at 7.30 so book us for {time:5.45}{+book}
    The show ends at 5.45 so book us for {time:7.30}{+book}
    The show starts at 7.30, can you [asked:serve two courses in an hour]{+amenity}
    can I book a table, and is the [asked:fish] fresh{+book}{+amenity}
    how do I cook fish at home without it sticking{+offtopic}
    do I [asked:have to book] or can we walk in{+amenity}
    I have to book, we can't risk walking in. {day}, {people} people{+book}
- scenes: site told answered
  domains: hotel
  turns: |
    Our kitchen's being ripped out and we can't face the dust, so we'll come to you {day} for {stay} nights{+book}
    Our kitchen's being ripped out at some point and we can't face the dust, how are you fixed from {day} for {stay} nights{+availability}
    Our kitchen's being ripped out and we can't face the dust, do you give [asked:a discount for long stays]{+amenity}{+price}
    hook me up w a [wanted:[term:king room]] {day}{+book}
    y'all still got a [wanted:[term:king room]] {day}{+availability}
    [asked:whats the rate] on a [wanted:[term:king room]]{?pricerange}{+price}
    Dear Sirs, please reserve a [wanted:[term:single]] for {stay} nights commencing {day}. Yours faithfully, [person:H. R. Lomax]{+book}
    Dear Sirs, please advise whether a [wanted:[term:single]] is to be had for {stay} nights commencing {day}. Yours faithfully, [person:G. Tennant]{+availability}
    I'll take your [rank:cheapest] room {day}{+book}
    which is your [rank:cheapest] room{*list}{+price}
    The marathon is on Sunday so I need a room {day:Saturday}, {people:just me}{+book}
    The marathon is on Sunday so I'd be up at dawn, [asked:how early is breakfast]{+amenity}{*hours}
    Who won the marathon on Sunday{+offtopic}
    A room {day} please, [note:ground floor as my knee's bad]{+book}
    Have you [asked:a lift], as my knee's bad{+amenity}
    What should I take for a bad knee{+offtopic}
    We are arriving {day} with {people:3 persons}, please book. [note:Our dog comes also]{+book}
    If we are arriving with dog, [asked:how much is supplement for him]?{+amenity}{+price}
    Book us the earliest date you have a [wanted:[term:suite]]{+book}{+soonest}
    What's the earliest date you have a [wanted:[term:suite]]{+soonest}{*availability}
    What's the [asked:earliest we can check in]{+amenity}
- scenes: site told answered
  domains: business
  turns: |
    My test is on the 20th and my parking's still dreadful, so I'll have a [wanted:[term:driving lesson]] {day} at {time}{+book}
    My test is on the 20th and my parking's still dreadful, is there any [wanted:[term:driving lesson]] going {day}{+availability}
    My test is on the 20th, can I [asked:use your car for it]{+amenity}
    {people:4} for the [wanted:[term:escape room]] at {time:6} pls{+book}
    {people:6} for the [wanted:[term:escape room]] at {time:4}, any slots left?{+availability}
    kids are [age:4 and 6], is the escape room [asked:too scary for them]{+amenity}
    I did my back in gardening on Sunday, please fit me in with the [wanted:[term:osteopath]] {day:tomorrow}{+book}
    I did my back in gardening yesterday, is the [wanted:[term:osteopath]] free {day:Sunday} at all{+availability}
    I did my back in gardening, do I [asked:need a GP referral]{+amenity}
    I'd like to [wanted:have my cat's claws clipped] {day}{+book}
    [asked:What would it come to] to [wanted:have my cat's claws clipped]{?price}{+price}{*total}
    why does my cat stare at walls{+offtopic}
    Count {people:me and Shaz} in for [wanted:[term:hot yoga]] {day}{+book}
    Are there mats left for {people:me and Shaz} in [wanted:[term:hot yoga]] {day} or is it full{+availability}
    Do you [asked:charge for mats] in hot yoga{+amenity}{+price}{*covers}
    Phone screen's smashed, can I get a slot to [wanted:have it replaced] at {time}{+book}
    Phone screen's smashed, [asked:how long would it take] to [wanted:have it replaced]{?duration}
    Phone screen's smashed, [asked:how much] to [wanted:have it replaced]{?price}{+price}
    We want the [wanted:[term:sunset cruise]] {day}, {people} adults, [note:one gets seasick so near the middle please]{+book}
    Will the sunset cruise [asked:be rough if you get seasick]{+amenity}
    Just to say the skipper on last night's sunset cruise was rude to my mother when she got seasick{+message}
    grab us a [wanted:[term:squash court]] [time:after 6] {day}{+book}
    are the [wanted:[term:squash courts]] all taken [time:after 6] {day}{+availability}
    are you [asked:open after 6]{?openhours}{+hours}
    I need [wanted:passport photos done] for the baby, she's 3 months, we'll come at {time:10}{+book}
    I need [wanted:passport photos done] for the baby, she's 10 months, we'll come at {time:3}{+book}
    My usual is [wanted:[term:Jade]] and I'd like her again {day}{+book}
    My usual is Jade but I'd like to try [wanted:[term:Connor]] {day}{+book}
    Does [asked:Jade still work there]{+amenity}{+staff}
    The [wanted:[term:wine tasting]] is a present for Graham, but book it as [person:Maureen Platt]{+book}
    The wine tasting would be a present for Graham, do you [asked:sell gift vouchers]{+amenity}
    [asked:How much] for [wanted:[term:carpet cleaning]], I've had a quote of 90 elsewhere{?price}{+price}
    How much is the [asked:call-out charge], I got stung for 90 elsewhere{+amenity}{+price}
    is [wanted:[term:archery]] [asked:dear]{?price}{+price}
    is the archery [asked:deposit refundable]{+amenity}{+price}{*forfeit}
    [asked:what's it cost] to rent a [wanted:[term:tandem]]{?price}{+price}
    what's it cost if we [asked:bring the tandem back late]{+amenity}{+price}
    please reserve the [wanted:[term:lakeside cabin]] from {day}, my boys are [age:7 and 9] and mad on fishing{+book}
    is the [wanted:[term:lakeside cabin]] taken from {day}? my boys are [age:7 and 9] and mad on fishing{+availability}
- scenes: site
  domains: restaurant business
  turns: |
    I'm booked for [was:{~day}] at [was:{~time}] but work's sending me to Leeds, so you'd better give it to someone else{+has_booking}{+cancel}
    I'm booked for [was:Tuesday at 3] but work's sending me to Leeds, so you'd better give me {day:Thursday} instead{+has_booking}{+change}
    I'm booked already but work may send me to Leeds, [asked:how much warning would you want]{+has_booking}{+amenity}
    wont make it [was:tonite] soz{+has_booking}{+cancel}
    wont make it on time [was:tonite] soz, 10 mins behind{+has_booking}{+message}
    can you make it {time} for my booking soz{+has_booking}{+change}
    It's [person:Dina Kovac], we're on for [was:{~time}] and I'd like to be sure it's in the book{+has_booking}{+recall}
    It's [person:Dina Kovac], we're keen on {time} and I'd like you to put it in the book{+book}
    I have one booking already and would like a second, {day} at {time}{+has_booking}{+book}{*another}{+also}
    I have one booking already and would like it shifted to {day} at {time}{+has_booking}{+change}
    I have two bookings already and would like them both read out{+has_booking}{+recall}{+every}
    Can I come [shift:an hour earlier] than I'm booked{+has_booking}{+change}
    Is there [asked:somewhere to wait] if I come earlier than I'm booked{+has_booking}{+amenity}
    Sorry we missed our booking yesterday, the car wouldn't start{+message}{*has_booking}
    Sorry we missed our booking yesterday, could we make a new one for {day}{+book}{*has_booking}{*message}
    I can't remember if I booked for [was:{~day}] or only meant to{+recall}{*has_booking}
    I meant to book for {day} and never did, can I now{+book}
    We've a booking [was:{~day}] and I want to add that [note:my son is autistic and needs it quiet]{+has_booking}{*message}{*change}
    We've no booking yet, is there [asked:a quiet time that suits autistic children]{+amenity}{*hold}
    please to prepone my booking to {time}{+has_booking}{+change}
    please to make my booking for {time}, first time customer{+book}
- scenes: site
  domains: hotel
  turns: |
    The wedding's off, I'm sorry to say, so we shan't be needing the room we reserved for [was:{~day}]{+has_booking}{+cancel}
    The wedding's moved, I'm sorry to say, so we shall be needing the room we reserved on {day} instead{+has_booking}{+change}
    The wedding's on at last, I'm glad to say, so we shall be needing a room reserved for {day}{+book}
    ref [reference:<code>], how many nights is it{+has_booking}{+recall}
    ref [reference:<code>], make it {stay} nights{+has_booking}{+change}
    ref [reference:<code>], [asked:is breakfast included]{+has_booking}{+amenity}{+price}{+covers}
    My visa is refused so I must annul the reservation{+has_booking}{+cancel}
    In case my visa is refused, [asked:can I annul without paying]? Then I will decide{+amenity}{*hold}{+price}{+forfeit}
    My visa is approved so I can make the reservation, from {day}{+book}
    I was charged twice for last week's stay, someone needs to look at it{+message}{*person}{*has_booking}
    Am I [asked:charged at booking or at checkout]{+amenity}{+price}
    We're staying [was:{~day}] and bringing Grandma now, so that's {people:3}{+has_booking}{+change}{*join}
    We're staying with you soon and bringing Grandma now, so are there [asked:grab rails in the showers]{+has_booking}{+amenity}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    it's [reference:<code>]{*has_booking}
    it's [reference:<code>], and I want it cancelled{+cancel}{*has_booking}
    it's [reference:<code>], but don't cancel, I only want to hear the details{+recall}{*has_booking}{*hold}
    No reference, I haven't booked yet, I'm trying to{+book}{*decline}
    No reference to hand but I have booked, it's under [person:Imran Shah]{*has_booking}{*decline}{*recall}
    My son Leo made it but he put it in my name, [person:Carol Finch]{*has_booking}{*recall}
    I'm Carol but my son made it in his name, [person:Leo Finch]{*has_booking}{*recall}
    [asked:where would I find the reference]{*amenity}{*help}{*has_booking}
    I'll go and find the reference, bear with{*hold}{*has_booking}
- scenes: retimed
  domains: restaurant business
  turns: |
    {time:8.15} will do{*affirm}{*book}{*change}
    8.15 won't do{+decline}
    8.15 won't do, anything at {time:7}?{+availability}{*decline}{*change}
    Bit later than I'd hoped but go on, we'll take it{+affirm}{*book}{+hedge}
    Bit later than I'd hoped so we'll leave it{+decline}{*hold}
    Bit later than I'd hoped, I'll see what the others think and come back{+hold}{*decline}
    I've got the school run at 3 so put me in the {time:1.30}{+book}{*affirm}{*change}
    I've got the school run at 3 so none of those are any use{+decline}
    I've got the school run at 3 so what's free [time:in the morning]{+availability}{*decline}{*change}
    ok {day} then, same time{*book}{*change}{*affirm}{*availability}{+same_time}
    ok another day then, I'll be in touch{+hold}{*decline}{*bye}
    either is fine, book the {time:5pm}{+book}{*affirm}{*change}{*any}
    neither is fine, when's the next opening{+soonest}{*decline}{*availability}
- scenes: offered
  domains: business hotel
  turns: |
    That's the one, I'll have it {day}{+book}{*affirm}
    That's the one, is it free {day}{+availability}{*affirm}
    That's not the one, what else is there{+another}{*decline}{*list}
    Cheaper than I feared, so yes{+affirm}{*book}
    Dearer than I feared, so no{+decline}{*hold}
    Dearer than I feared, anything [bound:under £60]?{*another}{*decline}{*list}
    I do want to book, yes{+affirm}{+book}
    I do want to book, but not till I've got my rota{+hold}{*decline}
    Do I [asked:pay when I book]{+amenity}{*price}
    sounds good lets do it{+affirm}{*book}
    sounds good, just pricing things up for now tho{+hold}{*decline}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    All correct{+affirm}{*book}
    All correct bar the name{+reopen}{*change}{*decline}{*affirm}
    All correct bar the name, it's [person:Katharine Oduya]{*change}{*decline}{*affirm}{*book}
    that's my number yes{+affirm}{*book}
    that's my old number{+reopen}{*change}{*decline}{+mistyped}
    that's my old number, use [phone:07700 900654]{*change}{*decline}{*book}{+mistyped}
    No changes, go ahead{+affirm}{*book}
    No, changes needed{+reopen}{*decline}{*change}
    No, don't go ahead{+decline}{*hold}
    I was worried you'd have the wrong date but that's spot on, so please put it through{+affirm}{*book}
    I was worried you'd have the wrong date and you have, so please don't put it through like that{+reopen}{*decline}{*hold}{*change}
    I think I gave you the wrong date, let me look at the invitation before you put it through{+hold}{*reopen}{*decline}
    Yes book it, I can always cancel{+affirm}{*book}
    If I book it [asked:can I always cancel]?{+amenity}{*hold}{*price}{*forfeit}
    yes and [note:it's our anniversary]{+affirm}{*book}
    yes and do you [asked:do anything for anniversaries]{+affirm}{+amenity}{*book}{*offers}
    is good, I confirm{+affirm}{*book}
    is good but I confirm tomorrow, after speak with my boss{+hold}{*decline}
    no problem{+affirm}{*book}
    no, problem with the day{+reopen}{*decline}{*change}
    I don't see why not{+affirm}{*book}
    I don't think so{+decline}{*hold}
    nothing to add, that's us{+affirm}{*book}
    [shift:one more] to add, then that's us{*change}{*affirm}{*book}{+join}
- scenes: confirming checked
  domains: hotel
  turns: |
    Yes, {stay} nights is right{+affirm}{*book}{*change}
    Yes, only it's {stay:4} nights, not 3{*change}{*affirm}{*decline}{*book}{+hedge}
    Yes, only that's not the right number of nights{+reopen}{*change}{*affirm}{*decline}{+hedge}
    The kennels can take the dog so we're on, book the room{+affirm}{*book}
    The kennels haven't said if they can take the dog so hold fire on the room{+hold}{*decline}
    The kennels can't take the dog, [asked:could he stay in the room]{+amenity}{*hold}
    The kennels can't take the dog so the trip's off, never mind{+decline}{*hold}{*cancel}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    my number's [phone:555-0142]{*book}
    what's [asked:your number]{?phone}
    use the landline, [phone:01632 960775], Derek will pick up if I'm out{*book}
    Derek has the mobile and he's out, so let's not book until he's back{+hold}{*decline}
    ring [phone:07700 900481], not before 9 though{*book}
    can somebody ring me, I'd sooner do this with a human{+person}
    [phone:07700 900226] and that's all correct{*book}{*affirm}
    [phone:07700 900227] and sorry the day should be {day}{*change}{*book}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    That's the one, leave it as is{*affirm}{*hold}{*decline}
    That's the one, get rid of it{+cancel}{*affirm}{*has_booking}
    That's the one, shift it to {day}{+change}{*affirm}{*has_booking}
    Oh good, I thought I'd cancelled it by accident. Thank you{+thanks}
    Oh dear, I thought I'd cancelled it already. Would you{+cancel}{*has_booking}
    It clashes with my hospital appointment on Monday, so could we do {day:Wednesday}{+change}{*has_booking}
    It clashes with my hospital appointment on Monday, so I'd best withdraw altogether{+cancel}{*has_booking}
    It might clash with my hospital appointment, is there [asked:a fee for moving it]{+amenity}{*has_booking}{*hold}{+price}{+forfeit}
    do I have any others{+recall}{*every}{*another}{*has_booking}
    can I have another{+book}{*another}{+also}
    bin that and any others I have{+cancel}{+every}{*has_booking}
    we're down to {people} now{+change}{*has_booking}
    we're down for how many?{+recall}{*has_booking}
    we're down for too many{+reopen}{*change}{*has_booking}
    Let Anna know we're looking forward to it{+message}{*has_booking}
    Anna's looking forward to it too now, so [shift:add one]{+change}{*has_booking}{+join}
    I'm not trying to cancel, I just need a different day, {day} ideally{+change}{*has_booking}{*hold}
    I'm not after a different day, I just need to cancel{+cancel}{*has_booking}
- scenes: made
  domains: restaurant business
  turns: |
    Great, see you Friday!{+bye}{*thanks}
    Great, can you see to one for {day:Friday} too{+book}{*another}{+also}
    Argh, I meant {day:Friday}{+change}
    what time was that again{+recall}
    same time again {day}, as an extra{+book}{*another}{+also}{+same_time}
    that time's wrong again{+reopen}{*change}
    I've only just noticed my partner already booked us, so undo mine or we'll be in twice{+undo}{*cancel}{*has_booking}
    I've only just noticed my partner can't get there till {time}, so alter it or I'll be on my own{+change}
    I was only asking, I never said book it! Take it off{+undo}{*cancel}
    I was only asking on the off chance, so glad you could book it!{+thanks}
    If we [asked:get there at 7 rather than half past] does it matter{+amenity}{*change}
    Put us at {time:7} rather than [was:half past] if it doesn't matter{+change}
    could you jot down that [note:I'm six months pregnant]{*message}{*change}
    is it [asked:alright at six months pregnant]{+amenity}
    cheers, now book me a taxi there{*offtopic}{*amenity}{*thanks}
    cheers, now book me {day} too{+book}{*another}{*thanks}{+also}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    Sorry to mess you about, Pete says the original suited him better, can we go back to it{+undo}
    Sorry to mess you about, Pete says {day} suits him better still, can we go to that{+change}
    Sorry to have messed you about, Pete says that suits him better. All done{*thanks}{*bye}{*affirm}
    nope, revert{+undo}{*decline}
    nope, nothing else{+decline}{*bye}
    did that change go through{+recall}
    don't let that change go through, I want what I had{+undo}{*hold}
    was there [asked:a charge for changing it]{+amenity}{+price}{+forfeit}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    I only asked what would happen if I cancelled! Put it back please{+undo}
    Now I've cancelled, [asked:what happens to my deposit] please{+amenity}{+price}{+forfeit}
    uncancel{+undo}
    is it definitely cancelled{+recall}{*cancel}
    Such a pity. Please pass on our apologies, we were so looking forward to it{+message}
    Such a pity, and we were so looking forward to it. Oh blow it, we'll come after all, restore it{+undo}{*book}
    I'll book again when things calm down{+hold}{*bye}{*decline}
    I'll book again now, {day} for {people}{+book}
    Purely hypothetically, is {day} open? Not rebooking yet{+availability}{+hold}
- scenes: listed
  domains: business
  turns: |
    I'll go with the [wanted:[term:half day]]{*book}{*affirm}
    if I go with the [wanted:[term:half day]], [asked:is lunch included]{+amenity}{+price}{+covers}
    how does the [wanted:[term:half day]] differ from the [wanted:[term:full day]]{+compare}
    book the [rank:shortest]{+book}
    which is the [rank:shortest]{*compare}
    [wanted:[term:gel nails]] please, I've a wedding on Saturday{*book}
    [wanted:[term:gel nails]] {day:on Saturday} please, I've a wedding{+book}
    none of those thanks{+decline}{*thanks}
    one of those, but I'll have a think which, thanks{+hold}{*thanks}
- scenes: asking
  domains: restaurant business
  turns: |
    My mother is 91 and tires easily so no later than midday, let's say {time:11.30}{*book}
    My mother is 91 and tires easily, are there [asked:many stairs]{+amenity}
    {people:Three} adults, and we're driving 40 miles{*book}
    {time:Three forty}, we're driving{*book}
    {time:1930} please{*book}
    my grandad first came to you in 1930! anyway {day} please{*book}
    {people:a dozen}{*book}
    a dozen things to check first, I'll get back to you{+hold}{*decline}
    6 people, no sorry, {people:5} people at {time:6}{*book}{*change}
    {time:half four} once the twins are out of school{*book}
    {people:four} counting the twins, who are [age:two and a half]{*book}
    whenever's first{+soonest}{*book}
    whenever I know, I'll tell you{+hold}{*decline}
- scenes: site told
  domains: business
  turns: |
    The MOT runs out on the 30th so I'll drop her round {day} at {time} for an [wanted:[term:MOT]], please put it in the book{+book}
    The MOT runs out on the 30th and I'm ringing round a few garages, have you an [wanted:[term:MOT]] slot {day}{+availability}{*hold}
    The MOT runs out on the 30th, do you [asked:charge for a retest] if she fails{+amenity}{+price}{*covers}
    My daughter Mia is [age:8] and wants to start [wanted:[term:violin lessons]], please book her {day} at {time:4}{+book}
    My daughter Mia is [age:4] and wants to start violin lessons, [asked:[age:what age] do you take them from]{+amenity}
    My daughter Mia has violin [was:{~day}] at [was:4] but she's got chickenpox, please cancel{+has_booking}{+cancel}
    yo lemme get a [wanted:[term:bowling lane]] for {people} at {time}{+book}{*greet}
    yo is there a wait for a [wanted:[term:bowling lane]] at {time} or u got one open{+availability}{*greet}
    yo who's the best bowler of all time{+offtopic}{*greet}
    I've been putting off [wanted:making a will] for ten years, so give me {day} before I lose my nerve{+book}
    I've been putting off [wanted:making a will] for ten years, mostly over the money, so [asked:what do you charge]{?price}{+price}
    We'd like the [wanted:[term:sauna]] {day}, [note:please have extra towels out]{+book}
    In the sauna, [asked:are towels extra]{+amenity}{+price}{+covers}
    I think I left my towel in the sauna on Thursday, a blue striped one{+message}
    [wanted:[term:Surf lesson]] for {people:2} at {time:11}, book it{+book}
    [wanted:[term:Surf lesson]] for {people:11} at {time:2}, would you have room{+availability}
- scenes: site told
  domains: restaurant
  turns: |
    It's the wake for my uncle Stan and we'd like to book for {people:twenty} {day}, name of [person:Gillian Roe]{+book}
    It's the wake for my uncle Stan and we're finding out who has room for {people:twenty} {day} before we decide{+availability}{*hold}
    It's the wake for my uncle Stan, would a big group [asked:need to pay a deposit]{+amenity}{+price}
    brunch {day}, {people} ppl, book pls{+book}
    brunch {day}, {people} ppl, any space{+availability}
    brunch, [asked:how pricey]{?pricerange}{+price}
    Our waiter Luis was a star on Friday, please let him know{+message}{*thanks}
    Our waiter Luis said to try you on a weeknight, so please book {day:Tuesday}{+book}
    write me a poem about dinner for two{+offtopic}
    write me down for dinner for {people:two}{+book}
- scenes: site told
  domains: hotel
  turns: |
    Graduation's on the 18th so we'll check in {day:the 17th} and stop {stay:two} nights, please reserve that{+book}
    Graduation's on the 18th and I hear the whole town sells out, is there anything at all left for {day:the 17th}{+availability}
    Graduation's on the 18th and we'd be in our finery, is there [asked:an iron in the room]{+amenity}
    [asked:what would I pay] for a [wanted:[term:double]]{?pricerange}{+price}
    what would I pay [asked:for an extra bed] in it{+amenity}{+price}
    do I need a visa for Japan{+offtopic}
    do I [asked:need ID to check in]{+amenity}
    I need a room, {day}, just back from Japan and locked out{+book}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    It breaks my heart but yes, with Bill in hospital there's nothing else for it{+affirm}{*cancel}{*hedge}
    It'd break my heart, so no, Bill should be out of hospital by then and we'll chance it{+decline}{+hold}{*undo}
    We'll know tonight if Bill's out of hospital, so do nothing until I write again{+hold}{*decline}
    yes that one{+affirm}{*cancel}
    no not that one{+decline}{*hold}{*another}
    Yes, and book {day} in its place{*affirm}{*cancel}{*book}{*change}
    fee or no fee, cancel{+affirm}{*cancel}
    is there [asked:a fee] or no fee if I cancel{+amenity}{*hold}{+price}{+forfeit}
    never mind the booking, kill it{+affirm}{*cancel}
    never mind, I'll keep the booking{+decline}{+hold}{*undo}
- scenes: changing
  domains: restaurant business
  turns: |
    Yes, {time} is what I wanted{+affirm}{*change}
    No, {time} is what I wanted{+change}{*decline}
    No, I wanted that as well as the first one, not instead{+decline}{+book}{*another}{*hold}{+also}
    I only wondered if it was free, please don't move anything{+hold}{*decline}
    I only wondered if it was free, but since it is, please move it{+affirm}{*change}
    go on then, as long as it's the same day{+affirm}{*change}{+hedge}
    before you do, [asked:does moving it cost anything]{+amenity}{*hold}{+price}{+forfeit}
- scenes: made
  domains: hotel
  turns: |
    Wrong hotel! I wanted the one by the station, so sorry, please undo that{+undo}{*cancel}
    Wrong date! I wanted {day}, so sorry, please amend that{+change}
    Right hotel, I hope! [asked:Whereabouts are you]?{?address}
    Let the night porter know we're on the last train{+message}{*has_booking}
    Is there [asked:a night porter] if we're on the last train{+amenity}
    [shift:knock a night off], we're getting the last train home{+change}
