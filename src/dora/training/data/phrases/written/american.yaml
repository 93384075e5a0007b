# Turns of American, Canadian and Australian customers at every stage of a booking; model-written and model-labelled.
- scenes: site
  domains: restaurant
  turns: |
    Hey y'all, can I get a table for {people} {day} at {time}?{+book}{*greet}
    party of {people}, {day}, {time}{+book}
    G'day, after a table for {people:six} {day} [time:arvo] thanks{+book}{*greet}
    My in-laws are flying in from Tulsa and I need to feed them somewhere decent. Put us down for {people} on {day} at {time}.{+book}
    I'd like to make a reservation{+book}
    lemme get a {people:2} top {day:tonite} around {time:8}{+book}
    Hi there, it's [person:Colleen MacIsaac], hoping to reserve for {people} on {day}. [note:We'll need a booster seat].{+book}{*greet}
    Can ya chuck {people:me and the missus} in for tea {day} at {time}{+book}
    We get out of the hockey game at 5 so let's say {time:quarter after six} {day}, {people} of us, [note:a booth if you've got one]{+book}
    Rez for {people} {day} under [person:Kowalski] pls{+book}
    Our daughter just passed the bar exam! We want to take her to dinner {day}, {people:five} adults, {time}. [note:She has a shellfish allergy].{+book}
    Need a brekky table {day} for {people}{+book}
    Good afternoon. Kindly reserve a table for {people:my husband and myself} at {time} on {day}. We have been coming since 1987.{+book}{*greet}
    save us a spot {day}, {people:three couples}{+book}
    I'm setting up a lunch for my boss and some clients, {people} total, {day} at {time:noon}, [note:somewhere quiet enough to talk]{+book}
    Sorry to bug you, could we grab a table for {people} {day}? [note:On the patio if it's open]{+book}{*availability}
    Any tables left {day}?{+availability}
    Are you guys slammed {day} or is there room for {people}{+availability}
    how's {day} looking around {time}{+availability}
    Reckon you'd have space for {people} on {day}? Not locking anything in, just sussing it out.{+availability}{+hold}
    We might be driving through on {day} on our way to the cottage, would there be anything for {people} about {time}?{+availability}
    what times are open {day} [time:evening] for a party of {people}{+availability}
    you booked out {day:this Saturday}?{+availability}
    What's the earliest you could seat {people}?{+soonest}{*availability}
    Don't book anything yet, I still have to find a sitter, but is {time} on {day} open?{+availability}{+hold}
    Kicking around the idea of brunch with the girls {day}. Anything [time:before 11]?{+availability}
- scenes: site
  domains: hotel
  turns: |
    Need a room {day} for {stay} nights{+book}
    Howdy, we're hauling a trailer down from Montana and need a place to crash {day}. {people} of us, {stay:one} night.{+book}{*greet}
    I'd like to reserve a room for {people:my wife and me}, checking in {day}, {stay} nights.{+book}
    Keen to book {stay:a week} from {day} for {people}{+book}
    This is [person:Dr. Alan Pruitt]. I'm in town for a conference and will need {stay} nights starting {day}. [note:Away from the elevator], please.{+book}
    can i get a room for {day:tonight}, flight got canceled{+book}
    Our furnace quit and it's minus 30 out. Please put {people:the four of us} up for {stay:two} nights from {day:tomorrow}{+book}
    Book us in {day} for {stay} nights, {people:2 adults and 1 kid}, [note:we'll need a portacot]{+book}
    Hi! It's our 25th anniversary and we'd love to stay with you {day}. [note:Could you have flowers in the room]?{+book}{*greet}
    {people} guests {stay} nights arriving {day}, name is [person:Tran]{+book}
    Hook me up with a room for {day}{+book}
    My dad's having surgery at the hospital down the street so I need {stay} nights beginning {day}, {people:just me}{+book}
    Any vacancies {day}?{+availability}
    Are you sold out for {day}? It'd be {people} of us for {stay} nights.{+availability}
    Thinking about coming up to see the leaves, maybe {day} for {stay:a couple} nights. Anything open?{+availability}
    got any accom for {people} from {day}{+availability}
    Just pricing out a trip for now, do you show anything for {stay} nights on {day}{+availability}{+hold}
    When's the next night you have a room open?{+soonest}{*availability}
    If my vacation gets approved we'd roll in {day}. Would you have space for {people}?{+availability}{*hold}
    We're doing the big lap in the van and could use a real bed. Is there anything going {day}?{+availability}
- scenes: site told
  domains: business
  turns: |
    I need to schedule an [wanted:[term:oil change]] for {day}{+book}
    Can I get my [wanted:winter tires put on] {day} [time:morning]? Snow's coming eh{+book}
    Ute's due for a [wanted:[term:logbook service]], book her in {day} at {time} thanks mate{+book}
    sign me up for [wanted:[term:hot yoga]] {day}{+book}
    Hi, my goldendoodle rolled in something dead and needs a [wanted:[term:bath and blowout]] ASAP{+book}{+soonest}{*greet}
    I'd like a [wanted:[term:skin fade]] with [wanted:[term:Marcus]] {day} at {time}{+book}
    We wanna rent a [wanted:[term:pontoon boat]] {day}, {people} of us{+book}
    My son is [age:16] and has his road test in three weeks. Please set him up with a [wanted:[term:driving lesson]] on {day} [time:after 3].{+book}
    Need to get in to [wanted:have a chipped tooth looked at], first thing you've got{+book}{+soonest}
    Put {people} down for [wanted:[term:axe throwing]] {day} {time}, it's a bachelor party{+book}
    I'd like to reserve the [wanted:[term:lakeside cabin]] for {stay} nights from {day}{+book}
    Can I book a [wanted:[term:surf lesson]] for {people:me and my mate} {day}? [note:Neither of us has ever been on a board]{+book}
    tee time for {people:a foursome} {day} at {time}{+book}
    This is [person:Luanne Fontenot], I need someone to [wanted:do my taxes]. {day} would be best.{+book}
    Gotta [wanted:get my bangs trimmed] before picture day, {day} at {time} please{+book}
    Aircon's carked it. Need a [wanted:[term:service call]] {day} please{+book}
    I threw my back out shoveling the driveway and want an [wanted:[term:adjustment]] {day}, anyone but [unwanted:[term:Dr. Feld]]{+book}
    wanna do the [wanted:[term:sunset trail ride]] {day} w {people} ppl{+book}
    Set me up with a [wanted:[term:mani pedi]] at {time} {day}. [note:I'm allergic to acrylic]{+book}
    We'd like {people} seats on the [wanted:[term:whale watching tour]] on {day}, my folks are visiting from Saskatoon and have never seen the ocean.{+book}
    I need an appointment{+book}
    Could you pencil me in for an [wanted:[term:eye exam]] {day}{+book}
    Grab me a [wanted:[term:pickleball court]] {day} {time}{+book}
    Selling the car next month so I'd like to [wanted:get the inside cleaned real good]. I can drop it off {day} at {time}.{+book}
    Our cat needs boarding for {stay} nights starting {day}. [note:She takes a thyroid pill twice a day]{+book}
    Book me the [rank:cheapest] [wanted:massage] you have {day}{+book}
    Does [wanted:[term:Tasha]] have any openings {day}?{+availability}
    any spots left in [wanted:[term:beginner pottery]]{+availability}
    How soon can you get me in for a [wanted:[term:smog check]]? My tags expire this month.{+soonest}{*availability}{*book}
    What's your next available?{+soonest}{*availability}
    Is the [wanted:[term:escape room]] open at {time} on {day} for {people}? Just checking before I text the group.{+availability}{+hold}{*hours}
    Got anything {day} [time:arvo] for a [wanted:[term:physio consult]]{+availability}
    I work twelves at the plant so I'm only off {day}. What slots do you have then?{+availability}
    how far out are you booking for [wanted:[term:chimney cleaning]]{+soonest}{*availability}
    We're tossing up whether to do the [wanted:[term:reef snorkel]] on {day}. Would there be room for {people}?{+availability}
    Would a [wanted:[term:campsite]] be available {day} for {stay} nights{+availability}
    Wondering if there's time on the [wanted:[term:batting cages]] {day} [time:after 5]{+availability}
- scenes: site told stumped answered asking checked made
  domains: restaurant
  turns: |
    Are you [asked:BYO]?{+amenity}
    do y'all have a [asked:kids menu]{+amenity}
    Can we do [asked:separate checks]? It's a bunch of coworkers and nobody ever has cash.{+amenity}
    Is [asked:gratuity included] for big parties{+amenity}{+price}{+covers}
    My mother-in-law has celiac and got really sick at the last place. Do you have a [asked:dedicated gluten free fryer]?{+amenity}
    will you have [asked:the footy on]{+amenity}
    What's the [asked:corkage fee]?{+amenity}{+price}
    Is the [asked:patio heated]{+amenity}
    Is there a [asked:dress code]? My husband lives in cargo shorts.{+amenity}
    do u do [asked:takeout]{+amenity}{+offers}
    Is there a [asked:public holiday surcharge]{+amenity}{+price}
    [asked:How much do entrees run], ballpark?{?pricerange}{+price}
    Is it [asked:pricey]? We're on a bit of a budget since the baby came{?pricerange}{+price}
    [asked:How late are you open]?{?openhours}{+hours}
    Do you have [asked:valet or a parking lot]{?parking}
    When's [asked:happy hour]?{+amenity}{+hours}
- scenes: site told stumped answered asking checked made
  domains: hotel
  turns: |
    Is there a [asked:resort fee]?{+amenity}{+price}{*covers}
    what time is [asked:checkout]{+amenity}
    Do you run an [asked:airport shuttle]? We land kind of late and I don't want to rent a car.{+amenity}{*offers}
    Is [asked:brekkie included]{+amenity}{+price}{+covers}
    We travel with a 70 lb lab, total sweetheart. Are you [asked:pet friendly]?{+amenity}
    Anywhere to [asked:plug in a block heater]?{+amenity}
    do you give a [asked:AAA or military discount]{+amenity}{+price}
    Do the rooms have [asked:A/C]{+amenity}
    My wife had her hip replaced in March and can't do stairs. Is there an [asked:elevator]?{+amenity}
    What's your [asked:nightly rate]?{?pricerange}{+price}
    [asked:what's a room go for] these days{?pricerange}{+price}
    Is there [asked:parking for a 30 foot RV]?{?parking}
    Could we [asked:drop our bags early]{+amenity}
    If the pass gets closed for snow and we can't get through, [asked:do we get a refund]?{+amenity}{+price}{+forfeit}
- scenes: site told stumped answered offered checked
  domains: business
  turns: |
    [asked:How much] for a [wanted:[term:brake inspection]]?{?price}{+price}
    What's that gonna [asked:run me]{?price}{+price}{*total}
    whats the [asked:damage] for a [wanted:[term:full groom]]{?price}{+price}
    [asked:How long does it take]? I have to be in the carpool line by 3.{?duration}
    [asked:how long] does the [wanted:[term:winery tour]] go for{?duration}
    Do you [asked:bulk bill]?{+amenity}{*price}
    I just switched jobs and have Blue Cross now. Do you [asked:take my insurance]?{+amenity}{*price}
    Is it [asked:covered by OHIP]{+amenity}{*price}
    do you have [asked:loaner cars]{+amenity}
    Is there a [asked:weight limit] on the [wanted:[term:zipline]]? I'm about 260.{+amenity}
    Do I need my own [asked:fishing license]?{+amenity}
    My granddaughter is [age:7] but tall for her age, is she [asked:[age:old enough]] for [wanted:[term:go karts]]?{+amenity}
    are [asked:skates provided]{+amenity}{*price}{*covers}
    Do you take [asked:walk-ins]{+amenity}
    What do you [asked:charge] for [wanted:[term:guitar lessons]], and [asked:how long] is each one?{?price}{?duration}{+price}
    Can I [asked:wear thongs] or do I need runners{+amenity}
    Never had a tattoo and I'm kind of a wimp. [asked:Does it hurt] a lot?{+amenity}
    Just shopping around for now. What's the [asked:cost] of [wanted:[term:teeth whitening]]?{?price}{+hold}{+price}
- scenes: site told stumped answered naming confirming made recalled
  domains: restaurant hotel business
  turns: |
    Where are y'all [asked:located]?{?address}
    what's the [asked:street address], I need it for the Uber{?address}
    [asked:Whereabouts are yous]{?address}
    What are your [asked:trading hours]?{?openhours}{+hours}
    [asked:what time do you guys close]{?openhours}{+hours}
    Is there a [asked:parkade] close by or is it all meters?{?parking}
    Do you [asked:validate parking]{?parking}{*price}
    What's a good [asked:phone number] for you in case we get lost?{?phone}
    Do you take [asked:Amex]?{+amenity}{*price}
    can I pay by [asked:e-transfer]{+amenity}{*price}
    Is the [asked:washroom wheelchair accessible]?{+amenity}
    I'm on call that week, so if I had to bail last minute, is there a [asked:cancellation fee]?{+amenity}{+price}{+forfeit}
    What's your [asked:cancellation policy]{+amenity}{*price}{*forfeit}
    Do y'all sell [asked:gift cards]? My sister's impossible to shop for.{+amenity}
    Do you need a [asked:credit card to hold it]?{+amenity}{*price}
    what happens if we [asked:get stuck in traffic]{+amenity}
- scenes: site told answered offered
  domains: business
  turns: |
    What services do you offer?{+list}
    whatcha got{+list}
    Can you run me through the options? First time here and I have no clue.{+list}
    What kinds of [wanted:facials] do you do?{+list}
    show me everything [bound:under $100]{+list}
    Who are your instructors?{+list}{+staff}
    We've got the grandkids all summer and they're climbing the walls. What do you have [wanted:for kids]?{+list}{*among}
    Give us a squiz at what tours you run{+list}
    Which cabins have [wanted:a hot tub]?{+list}{+among}
    What's the difference between the [wanted:[term:basic wash]] and the [wanted:[term:full detail]]?{+compare}
    [wanted:[term:gel]] vs [wanted:[term:dip powder]]?{+compare}
    I can't decide between the [wanted:[term:half day charter]] and the [wanted:[term:full day charter]], how do they stack up?{+compare}
    What's your [rank:most popular] package?{*list}
    anything [bound:for 50 bucks or less]?{*list}
- scenes: listed
  domains: business
  turns: |
    Let's go with the [wanted:[term:synthetic blend]]{*book}
    the [rank:cheapest] one, I'm broke till payday{*book}
    [wanted:[term:Swedish massage]] please{*book}
    I'll take [wanted:[term:Brianna]], she did my color last time and I got so many compliments{*book}
    Reckon the [wanted:[term:double kayak]]{*book}
    whichever is [rank:quickest]{*book}{+any}
    Not the [unwanted:[term:advanced class]], that'd kill me. The [wanted:[term:intro class]].{*book}
    Gimme the [wanted:[term:deluxe package]] for {day} at {time}{+book}
    How are those different?{+compare}
    Which one's [rank:biggest]? We have a lot of gear.{*compare}
    the one [wanted:with the lake view]{*book}
    None of those really. Got anything else?{+another}{*decline}{*list}
    Book the [wanted:[term:private ski lesson]] for {people}{+book}
    Honestly I just need [wanted:the dog's nails clipped], whatever you call that{*book}
    Can you break those down side by side for me? They all sound about the same.{+compare}
    anybody except [unwanted:[term:Doug]]{*book}{*another}{+any}
    [asked:How much] is the [wanted:[term:aerial tour]]?{?price}{+price}
    Probably the [wanted:[term:family portrait session]], but I have to run it by my wife first{+hold}
- scenes: offered
  domains: business
  turns: |
    Heck yeah{+affirm}{*book}
    Yeah go on, {day} if you can{+affirm}{*book}
    Sure, let's get that on the calendar for {day} at {time}{+affirm}{+book}
    That's exactly what I need, sign me up{+affirm}{+book}
    Bit exy. Anything [rank:cheaper]?{+another}{*decline}{*price}
    Is there somebody else? He and I didn't really click last time.{+another}{*decline}
    nah I'll pass{+decline}
    Not right now, I'm only getting quotes{+decline}{+hold}
    No, I was after the [wanted:[term:wheel alignment]]{+decline}{*another}{*book}
    what else ya got{+another}{*list}
    Maybe. When's the soonest you could do it?{+soonest}{*availability}
    Depends, is there anything {day}?{+availability}
    Too right, {people} of us{+affirm}{*book}
    I'd want something without [unwanted:heights]. Is there a different one?{+another}{*decline}
- scenes: asking
  domains: restaurant business
  turns: |
    {day} at {time}{*book}
    Let's shoot for {time}{*book}
    {time:quarter of seven}{*book}
    I knock off at 4 so {time:4:45} would be good{*book}
    {day} [time:arvo]{*book}
    how about {day}, say {time}{*book}{*availability}
    Well, we have church in the morning and then the kids nap, so probably {day} around {time}{*book}
    6, no wait, the bus only gets in then, {time:6:30}{*book}{*change}
    Was gonna say 5 but make it {time:5:30}{*book}{*change}
    anytime [time:after 2] {day}{*book}
    {people} people, {time}{*book}
    Whatever you've got first{+soonest}{*book}{*any}
    What times do you have?{+availability}
    {time:10ish} I guess{*book}{*hedge}
    Can't do Monday, that's my curling night. {day:Wednesday} at {time}.{*book}
    {day}, [time:first thing in the morning]{*book}
    oh, {time} or thereabouts would suit us just fine, dear{*book}
    {time} for {people}, and it's under [person:Delgado]{*book}
    I'm wide open {day}, what's available?{+availability}
    {day:tmrw} @ {time}{*book}
- scenes: asking
  domains: restaurant hotel business
  turns: |
    {people:Just the two of us}{*book}
    party of {people}{*book}
    There'll be {people:me, my wife and our three boys}{*book}
    {people:flying solo}{*book}
    We were 8 but one couple flaked, so {people:6}{*book}{*change}
    {people} all up{*book}
    {day} works{*book}
    I'm thinking {day}, that's when my sister gets in from Halifax{*book}
    {people:4 adults 2 kids}{*book}
    {day:this coming Friday}{*book}
    {day:March 14th}{*book}
    Lemme count. {people:Seven}, including grandma. [note:She uses a walker].{*book}
    Not sure yet, I gotta get a head count{+hold}
    {people} of us on {day} if that's cool{*book}
    Hang on a tick, I'll check my roster{+hold}
- scenes: asking
  domains: hotel business
  turns: |
    {stay} nights{*book}
    just the {stay:one} night, we're passing through{*book}
    Getting in {day} and staying {stay} nights{*book}
    {stay:a fortnight}{*book}
    Probably {stay:three} nights. The wedding's only one day but we figured we'd make a trip of it.{*book}
    {people} people for {stay} nights from {day}{*book}
    Better make it {stay} nights, it's a nine hour drive each way{*book}{*change}
- scenes: retimed
  domains: restaurant business
  turns: |
    {time} works{*affirm}{*book}
    I'll grab the {time}{*affirm}{*book}
    Ugh, okay, {time} then{*affirm}{*book}
    Anything [shift:later]?{*availability}{*change}{*decline}
    That's way past the kids' bedtime. What about {day} instead?{*decline}{*change}{*availability}
    None of those work for me{+decline}
    Yeah that'll do, no dramas{+affirm}{*book}
    The [rank:earliest] one{*affirm}{*book}{*soonest}
    Shoot. Nothing closer to {time}?{+availability}{*change}{*decline}
    I guess we can make {time} work if I duck out of the office early{*affirm}{*book}{+hedge}
    Let me text my buddy and see if he can swing that{+hold}
    bummer, no thanks, we'll try another week{+decline}
    Got anything in the [time:morning]?{+availability}{*change}{*decline}
    put me in the {time} slot, name's [person:Reggie]{+book}{*affirm}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    You bet{+affirm}{*book}
    Yes ma'am{+affirm}{*book}
    Sounds good!{+affirm}{*book}
    Beauty, lock it in{+affirm}{+book}
    No yeah, for sure{+affirm}{*book}
    yep yep{+affirm}{*book}
    Sweet as{+affirm}{*book}
    Go ahead and book that, I appreciate it{+affirm}{+book}{*thanks}
    That all looks right to me. My husband is going to be so surprised, he thinks I forgot.{+affirm}{*book}
    10-4{+affirm}{*book}
    Let's pull the trigger{+affirm}{*book}
    Yes, and [note:please note that I have a service dog]{+affirm}{*book}
    Perfect, put it under [person:<first-name> <surname>]{+affirm}{*book}
    Yup. Oh and is there [asked:free parking]?{+affirm}{*book}{?parking}
    Don't see why not{+affirm}{*book}
    Good to go{+affirm}{*book}
    Yeah nah{+decline}
    No, I'm good{+decline}
    Nope, never mind{+decline}
    I think we'll give it a miss, thanks anyway{+decline}{*thanks}
    You know what, no. I just looked at my bank account and it'll have to be some other time.{+decline}
    Gonna take a rain check{+decline}{*hold}
    Hold off a sec{+hold}
    Let me check with my wife and circle back{+hold}
    Don't book it just yet, I'm still waiting to hear if my shift got covered{+hold}{*decline}
    Looks good but I wanna sleep on it{+hold}
    I was only asking, sorry!{+hold}{*decline}
    Before I say yes, is the [asked:deposit refundable]?{+amenity}{*hold}{+price}{+forfeit}
    Wait, that's the wrong day{+reopen}{*decline}{*change}
    The head count's off{+reopen}{*decline}{*change}
    Hmm, no, that's not what I told you, the date is messed up{+reopen}{*decline}{*change}
    My bad, I meant {day}{*change}{*decline}
    Close, but it's {people} of us{*change}{*decline}
    Oh shoot, I was looking at the wrong month on the calendar. Can we do {day}?{*change}{*decline}
    not Tuesday, {day:Thursday}{*change}{*decline}
    Actually add [shift:one more], my roommate wants in{*change}{+join}
- scenes: checked confirming naming
  domains: restaurant business
  turns: |
    Can we bump that to {time}?{*change}
    Sorry, {time:7 PM}, not AM{*change}{*decline}
    Make it [shift:a half hour later], traffic on the 401 is brutal{*change}
    Stuffed that up, should be {day} at {time}{*change}{*decline}
    the time's wrong{+reopen}{*decline}{*change}
    Hang on, I forgot about Little League. {time} would be better, and we're {people} now.{*change}
    same day but {time}{*change}
- scenes: checked confirming
  domains: hotel
  turns: |
    No it's {stay} nights{*change}{*decline}
    Could you tack on [shift:one more night]?{*change}{+also}
    We lose a day crossing the date line, so check-in should be {day}{*change}
    number of nights isn't right{+reopen}{*decline}{*change}
    Yes please, [note:we won't get there till close to midnight]{+affirm}{*book}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:<first-name> <surname>]
    Last name is [person:Gutierrez]
    It's [person:Dwayne Hutchins], cell is [phone:615-555-0142]
    [person:Shazza] will do
    Put it under [person:Marie-Claude Gagnon], [phone:514-555-0177]
    [person:Kaitlyn Boyd], that's with a K
    Name's [person:Hank]. You can reach me at [phone:555-0119], I'm usually home.
    My husband Rick is paying but use my name, [person:Donna Sorensen]
    [person:priya raman] [phone:4085550163]
    Go ahead and put [person:Mrs. Eugenia Whitlock]
    [person:Lachlan O'Keefe], mobile's [phone:555-0186]
    I'm booking for my boss so it should be under [person:Tom Nakamura]
    [person:DeShawn Carter], [email:dcarter@example.com]
    Sure thing! [person:<first-name> <surname>], [phone:303 555 0108]{*affirm}
    [person:Autumn Day], yes that's my real name lol
    [person:Joe Bellini]. Also [note:it's my mom's 80th so anything special would be great]
    Why do you [asked:need my name]?{+amenity}{*help}
    [person:Wei Chen], and sorry, we're actually {people}{*change}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    [phone:212-555-0134]
    My cell's [phone:604 555 0191]
    Best number is [phone:555-0155], that's the landline
    [phone:+1 902 555 0127] [note:text only please]
    Use my work line, [phone:312.555.0170], I dropped my phone in the lake last weekend
    yep it's [phone:555 0112]{*affirm}
    I'd rather not give that out{+decline}
    Can you email instead? [email:barb.j@example.com]{*decline}
    one sec, new phone, gotta look it up{*hold}
- scenes: confirming made
  domains: restaurant hotel business
  turns: |
    It's [person:Kristen], not Kristin{*change}{*decline}
    You spelled my name wrong{+reopen}{*change}{*decline}
    Oops, gave you my old number. It's [phone:503-555-0148]{*change}{+mistyped}
    Can you switch the name to [person:Angela Ruiz]? I just got married and keep forgetting.{*change}
- scenes: made changed recalled
  domains: restaurant hotel business
  turns: |
    Awesome, thanks!{+thanks}
    Cheers legend{+thanks}
    Thanks a bunch, have a good one{+thanks}{+bye}
    Appreciate ya{+thanks}
    That's all I needed. Y'all take care now.{+bye}{*thanks}
    hooroo{+bye}
    Well that was a whole lot easier than sitting on hold for twenty minutes. Thank you kindly.{+thanks}
    Will I get a [asked:confirmation text]?{+amenity}
    Can you read that back to me?{+recall}{*has_booking}
    What's my confirmation number again{+recall}{*has_booking}
    So we're all set, right? It went through?{+recall}{*has_booking}
    Could you add that [note:my dad is hard of hearing]{*change}{*message}{*has_booking}
    My brother invited himself so now we're {people}{+change}{*has_booking}
    Can we slide it to {day}{+change}{*has_booking}
    Dang it, I just remembered that's parent teacher night. Switch us to {day} please.{+change}{*has_booking}
    we're gonna be [shift:two fewer]{+change}{*has_booking}
    I need to change the date{+change}{*reopen}{*has_booking}
    Can I make a second one for {day} too?{+book}{*another}{+also}
    Keep that one, and also book {people} for {day}, that's for my parents{+book}{*another}{+also}
    Actually just cancel it, sorry for the runaround{+cancel}{*undo}{*has_booking}
    Push it out [shift:a week]{+change}{*has_booking}
    If somebody gets sick can we still [asked:reschedule for free]?{+amenity}{*has_booking}{+price}{+forfeit}
- scenes: made recalled
  domains: restaurant business
  turns: |
    Could we come at {time} instead?{+change}{*has_booking}
    move it [shift:an hour earlier], the sitter has to leave by 9{+change}{*has_booking}
    Same time, just {day}{+change}{*has_booking}{+same_time}
    Any chance you could shuffle us to {day} at {time}? The young fella's got cricket.{+change}{*has_booking}
    Hm, that time isn't right{+reopen}{*change}{*has_booking}
    make that {people} at {time}{+change}{*has_booking}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    Whoops, undo that{+undo}
    Ack, take that back, I hit enter too fast{+undo}{*cancel}
    Scratch what you just did{+undo}{*cancel}
    My toddler had the phone, I didn't mean to say yes. Can you reverse it?{+undo}{*cancel}
    ctrl z please{+undo}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    Never mind, put it back how it was{+undo}{*change}
    Sorry, turns out the original was fine after all. Can we go back to that?{+undo}{*change}
    switch it back{+undo}{*change}
    So what do I have now?{+recall}{*has_booking}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    Wait no, I didn't want it canceled!{+undo}
    Can you un-cancel that? Our flight's back on.{+undo}
    Ah bugger, wrong one. Bring it back.{+undo}
    Okay thanks, sorry about that{+thanks}
    When do I get my [asked:deposit back]?{+amenity}{+price}{+forfeit}
    Now let's set up a new one for {day}{+book}
    Thanks for understanding. We'll be back once everybody's healthy. Bye now.{+thanks}{+bye}
    Would you have anything {day} instead?{+availability}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    Yep, make the switch{+affirm}{*change}
    That'd be great, you're a lifesaver{+affirm}{*thanks}
    yeah do it{+affirm}
    Nah, leave it as is{+decline}
    On second thought we'll stick with what we had, it's too much hassle to get everyone to move{+decline}
    No, I said {day}{+change}{*decline}
    Hang tight, I'm asking the others{+hold}
    Does it [asked:cost extra to change]?{+amenity}{+price}{+forfeit}
    Yes, and bump it to {people} people while you're at it{+change}{*affirm}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, go ahead and cancel{+affirm}{*cancel}
    Yeah, unfortunately{+affirm}{*cancel}
    Afraid so mate{+affirm}{*cancel}
    Yep. Hate to do it but the truck's in the shop and we have no way to get there.{+affirm}{*cancel}{*hedge}
    No no, keep it!{+decline}
    Don't cancel, we'll figure something out{+decline}
    Hold up, will I [asked:get charged]?{+amenity}{*hold}{+price}{+forfeit}
    Not yet, let me see what the doctor says{+hold}{*decline}
    Could I just move it to {day} instead?{+change}{*decline}
    Not that one, the other reservation{+decline}{*another}{*cancel}{*has_booking}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I need to reschedule{+change}{+has_booking}
    Hi, I have a reservation under [person:Patterson] and need to move it to {day}{+change}{+has_booking}{*greet}
    Confirmation number [reference:<code>], we're now {people} people{+change}{+has_booking}
    We're booked for [was:Friday] but there's a blizzard coming. Can we switch to {day:Sunday}?{+change}{+has_booking}
    Just confirming we're still on for [was:{~day}]{+recall}{+has_booking}
    I booked a while back and never got an email. Can you look it up? [person:<first-name> <surname>]{+recall}{+has_booking}
    I totally spaced on what day I booked{+recall}{+has_booking}
    pull up [reference:<code>] please{+recall}{+has_booking}
    My wife says she made a reservation but I don't see it on the fridge calendar. Do you have us down? Last name [person:Olsen].{+recall}{+has_booking}
    I have a booking on [was:{~day}]{+has_booking}{*recall}
    We're already booked for [was:{~day}], just wondering if you have [asked:wifi]{+amenity}{+has_booking}
    Coming in [was:{~day}], already reserved. Where do we [asked:park]?{?parking}{+has_booking}
    cancel my reservation{+cancel}{+has_booking}
    Gotta cancel [was:{~day}], whole house has strep{+cancel}{+has_booking}
    I'm crook as, won't make it [was:{~day}]. Can you take me off?{+cancel}{+has_booking}
    Please cancel [reference:<code>]. There's been a death in the family and we're flying home to Winnipeg.{+cancel}{+has_booking}
    This is [person:Carl Jessup], we're evacuating for the hurricane so go ahead and give our spot away{+cancel}{+has_booking}
    I don't want to cancel, I only want to know [asked:how late I can cancel] my booking{+amenity}{+has_booking}{*price}{*forfeit}
    Cancel all my reservations, we're moving out of state{+cancel}{+every}{+has_booking}
    What all do I have booked with you guys?{+recall}{+every}{+has_booking}
    I think I double booked by accident, can you show me everything under [phone:555-0166]{+recall}{+every}{+has_booking}
    Need to can the lot, every booking I've got{+cancel}{+every}{+has_booking}
    Running about 15 behind, sorry!{+message}{+has_booking}
    Heads up, we're stuck at the border and will be late for our reservation. Name's [person:Lindqvist].{+message}{+has_booking}
    I think I left my sunnies there yesterday{+message}
    You charged my Visa twice last week and I'd like that fixed{+message}
    Please tell Maria she was wonderful with my mom on Sunday, it meant the world to us{+message}{*thanks}
    Anybody turn in a gray toque?{+message}
    Not gonna lie, pretty disappointed with our last visit. We waited 45 minutes and nobody apologized.{+message}
    We're out front and the door's locked{+message}{*has_booking}
    Missed the ferry, let them know we're still coming{+message}{+has_booking}
- scenes: site
  domains: business
  turns: |
    Can I push my [wanted:[term:cleaning]] to {day} at {time}? I got called for jury duty.{+change}{+has_booking}
    what time's my appt [was:{~day}]{+recall}{+has_booking}
    Cancel my [was:{~time}] on [was:{~day}], the noise went away on its own{+cancel}{+has_booking}
    My daughter broke her wrist so please drop all of her upcoming lessons{+cancel}{+every}{+has_booking}
    The tech was supposed to be here an hour ago and nobody's called{+message}{+has_booking}
- scenes: site recalled
  domains: hotel
  turns: |
    We'd like to extend our stay by [shift:two nights]{+change}{+has_booking}{+also}
    Can you cut my reservation down to {stay} nights? The job's wrapping up early.{+change}{+has_booking}
    Our flight's delayed out of Denver so we'll be checking in super late, please don't give our room away{+message}{+has_booking}
    left my CPAP in room 12{+message}{*has_booking}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    [reference:<code>]{*has_booking}
    Email says [reference:<code>]{*has_booking}
    No clue, but it's under [person:<first-name> <surname>]{*has_booking}{*decline}
    Okay found it, it was in my junk folder. [reference:<code>]{*has_booking}
    Don't have it on me. Can you try my cell, [phone:780-555-0139]?{*has_booking}{*decline}
    Wouldn't have the foggiest{*decline}{*has_booking}
    It was for {day}, name of [person:Abernathy]{*has_booking}
    gimme a sec to dig it up{*hold}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    Yep that's the one, just making sure{*affirm}{*thanks}{*has_booking}
    Do I have any others on there?{+recall}{+every}{*has_booking}
    Nix that one please{+cancel}{*has_booking}
    Wipe all of them{+cancel}{+every}{*has_booking}
    Huh, I could've sworn I booked a different day{+reopen}{*change}{*has_booking}
    Cool, let them know we might be a few minutes late{+message}{*has_booking}
- scenes: site told stumped asking listed confirming finding recalled
  domains: restaurant hotel business
  turns: |
    representative{+person}
    Can I talk to a live person?{+person}
    No offense but I'd rather deal with a human being, this is kind of complicated{+person}
    Get me your manager{+person}
    Can someone give us a bell? Easier to have a yarn on the phone{+person}
    Have the owner call me back at [phone:555-0173]{+person}{*message}
    Let's start from scratch{+restart}
    I've made a dog's breakfast of this, can we begin again{+restart}
    How does this thing work?{+help}
    My grandson usually does the computer for me. What am I supposed to type here?{+help}
    who won the Leafs game{+offtopic}
    You think the Cowboys have a shot this year?{+offtopic}
    write my history essay for me lol{+offtopic}
- scenes: site
  domains: restaurant hotel business
  turns: |
    Howdy{+greet}
    G'day, how ya going{+greet}
    hey hey, anybody there?{+greet}
    Morning! Cold enough for ya?{+greet}{*offtopic}
    What can you help me with{+help}
- scenes: told answered stumped
  domains: restaurant hotel business
  turns: |
    Gotcha, thanks{+thanks}
    Okay cool, in that case book us for {day}, {people} people{+book}
    Good to know. Anything open {day}?{+availability}
    Alrighty, I'll talk it over with the family and get back to you{+hold}{*bye}
    No worries, catch ya later{+bye}
    Well is there somebody there who would know?{+person}
    Fair enough. Let's go ahead and get something on the books.{+book}
- scenes: site told
  domains: restaurant
  turns: |
    The softball team won regionals and I promised them pizza. Can you set us up for {people:14} on {day} at {time}?{+book}
    We were in last Thursday and I can't stop thinking about that brisket, so put me down for {day}, {people} people{+book}
    Counter meal for {people} {day} ta, [note:out in the beer garden]{+book}
    I'm proposing {day} and I'm a nervous wreck. Table for {people:two} at {time}, and [note:please don't say anything when we walk in].{+book}
    supper for {people} {day} please and thank you{+book}
    [person:Bev] here from the quilting guild, we'd like to come for lunch on {day}, there will be {people} ladies{+book}
    Go ahead and reserve {time} {day} for {people}, and do you have [asked:vegan options]? My niece just converted.{+book}{+amenity}
    Our usual place closed after 30 years so we're giving you a try. {day} at {time}, {people:me and two friends}.{+book}
    Is it too late to get in {day}? I know it's super last minute, there's only {people} of us.{+availability}{*book}
    Before I drive 40 minutes, do you even have a table at {time}{+availability}
    Bonjour hi, it is possible to have a table {day} for {people} persons?{*book}{*availability}{*greet}
    We have 8 o'clock theater tickets so we need to eat at {time:5:45}. Please book {people} for {day}.{+book}
- scenes: site told
  domains: hotel
  turns: |
    We're snowbirds heading back to Ontario and always stop about halfway. Please reserve {stay:one} night on {day}, [note:ground floor if you can].{+book}
    Dropping our oldest off at college {day} and we'll need a room for {stay} nights, {people} people{+book}
    I'm a travel nurse starting a contract, book me {stay} nights from {day}. [note:I sleep days so a quiet room please]{+book}
    Chasing a bed for {day}, {people:just meself}, cheers{+book}
    We stayed with you in 2019 for our honeymoon and would like to come back {day} for {stay} nights, this time with a baby!{+book}
    Everything in town is full because of the rodeo. Don't suppose you have anything {day}?{+availability}
    Any cancellations come up for {day}? We'd be {people} for {stay} nights.{+availability}
    [asked:How much] would {stay} nights be, and are you even free {day}?{?pricerange}{+availability}{+price}{+total}
    [person:Gord Thibodeau], {stay} nights, {day}, [phone:506-555-0121]. Book it please.{+book}
    What kinds of rooms do you have?{+list}
- scenes: site told answered
  domains: business
  turns: |
    Garage door's stuck halfway and my car is trapped inside. Send somebody for a [wanted:[term:spring repair]] as soon as humanly possible.{+book}{+soonest}
    I'd like to bring our beagle in {day} to [wanted:get his shots], [note:he's scared of men in hats]{+book}
    Reserve the [wanted:[term:party room]] for {day} at {time}, my twins are turning [age:9] and there'll be {people:12} kids{+book}
    Need to hire a [wanted:[term:box trailer]] {day} for a tip run{+book}
    Rock hit my windshield on I-80 and the crack's spreading. Can I come {day} and [wanted:get the glass replaced]?{+book}
    [wanted:[term:brow wax]] {day} {time} pls{+book}
    I got a gift certificate for Christmas and I'm finally using it. One [wanted:[term:hot stone massage]] on {day}, please.{+book}
    Book {people:my dad and me} on the [wanted:[term:ice fishing trip]] {day}, he's wanted to go since he retired{+book}
    Get me on the schedule for [wanted:[term:gutter cleaning]], {day} [time:before noon]{+book}
    My mother is 88 and needs [wanted:her hearing aids checked]. I can bring her {day} at {time}.{+book}
    I'd like {people} spots in the [wanted:[term:dumpling making class]] on {day}, under [person:Yolanda Pierce]{+book}
    Need [wanted:something notarized] {day} on my lunch break, like {time:12:15}{+book}
    Can I get the little bloke into a [wanted:[term:swim lesson]] {day}? He's [age:4] and thinks he's a shark.{+book}
    We close on the house in two weeks and the bank wants a [wanted:[term:home inspection]]. Please schedule it for {day}.{+book}
    Lane for {people} {day} at {time}, [note:with bumpers]{+book}
    Get me a [wanted:[term:tux fitting]] at {time} on {day}, prom snuck up on us{+book}
    Our old upright hasn't been touched in ten years. I would like to arrange a [wanted:[term:piano tuning]] at your earliest convenience.{+book}{+soonest}
    I want to do the [wanted:[term:tandem skydive]] {day} before I chicken out{+book}
    Could you book me a [wanted:[term:tarot reading]] with [wanted:[term:Celeste]], {day} [time:evening]{+book}
    Bike's making a grinding noise, I'd like to drop it off {day} for a [wanted:[term:tune-up]]{+book}
    Is the [wanted:[term:recording studio]] free {day} around {time}? Still need to hear from our drummer so don't hold it.{+availability}{+hold}
    Do you have any [wanted:[term:dog sledding]] left on {day}? Might be {people} of us, might be nobody, depends on the weather.{+availability}{*hold}
    When could [wanted:[term:Dr. Okafor]] see me next?{+soonest}{*availability}
    any [wanted:[term:SAT tutoring]] slots {day} [time:after school]{+availability}
    Just curious whether the [wanted:[term:houseboat]] is taken {day}, we'd be looking at {stay} nights{+availability}{*hold}
    What's the wait like for a [wanted:[term:termite inspection]], when's your first opening?{+soonest}{*availability}
    The other shop quoted me $900, which seems nuts. What's your [asked:price] on a [wanted:[term:timing belt]]?{?price}{+price}
    If I bring her in for the [wanted:[term:puppy trim]], [asked:how long] till I can pick her up?{?duration}
    Does the [wanted:[term:balloon ride]] [asked:still go if it's drizzling]{+amenity}
    I'm five months pregnant, is the [wanted:[term:float session]] [asked:safe for me]?{+amenity}
    Am I supposed to [asked:tip the guide]{+amenity}{*price}
    Send me the whole rundown of classes, I'm trying to find a hobby now that the kids are gone{+list}
    Is the [wanted:[term:ceramic tint]] really any better than the [wanted:[term:standard tint]] or is it just marketing{+compare}
- scenes: listed
  domains: business
  turns: |
    I'm leaning toward the [wanted:[term:canoe]], we tipped a kayak once and my wife has never let me forget it{*book}
    [wanted:[term:Kenji]] if he's free{*book}{*availability}{*hedge}
    Do the [wanted:[term:deep clean]]. The tenants left it looking like a frat house.{*book}
    whatever's [bound:under 80 dollars]{*book}{+any}
    Might as well splurge, give me the [rank:longest] one{*book}
    What do I get with the [wanted:[term:gold package]] that I don't with the [wanted:[term:silver package]]?{+compare}{*price}{*covers}
    Is that everything or are there more?{*list}{*another}
    [wanted:[term:safari tent]] sounds unreal, that one{*book}
    It's for my [age:6 year old] so the [rank:easiest]{*book}
    We'll do the [wanted:[term:ghost walk]], {people} of us, {day} if there's still room{+book}{*availability}{*hedge}
- scenes: asking
  domains: restaurant business
  turns: |
    I've got the dentist at 2 and that always runs over, so let's say {time:four} to be safe{*book}
    {day} is my only day off. {time} if you have it.{*book}{*hedge}
    {time:ten to one}{*book}
    Oh gosh, I don't know, {day}? Around {time}?{*book}
    Sometime [time:between 1 and 3]{*book}
    It takes us about an hour to get in from the farm after chores, so {time} on {day} would be about right{*book}
    {day:Sat} {time:11am}, {people:3} ppl{*book}
    Doesn't matter to me, I'm retired. The sooner the better.{+soonest}{*book}
    We could do {time}. Is it [asked:usually busy then]?{*book}{+amenity}
    [time:late arvo] suits{*book}
    Forget it, I just realized I'm out of town that whole week{+decline}{*cancel}
    {time:half past nine}, and [note:I'll have a stroller with me]{*book}
- scenes: asking
  domains: hotel
  turns: |
    We leave Calgary on the 3rd and should get to you {day:the 5th}{*book}
    Check in {day}, {stay} nights, {people:two adults}, no kids thank goodness{*book}
    The tournament runs all weekend so {stay:2} nights starting {day:Friday}{*book}
    It's {people:my partner and I}, plus [note:we're bringing a small dog]{*book}
    four nights, er, {stay:five}{*book}{*change}
    Which nights do you have open?{+availability}
- scenes: retimed
  domains: restaurant business
  turns: |
    That's earlier than I'd like but beggars can't be choosers, go ahead and book it{+affirm}{+book}{+hedge}
    {time} it is{*affirm}{*book}
    Can't, I'm on night shift and I'll be dead to the world then. Try {day}?{*decline}{*change}{*availability}
    Either's fine by me, but let's say {time} so we aren't rushing{*affirm}{*book}
    too late for us{+decline}
    the [rank:later] one please{*affirm}{*book}
    What if there were only {people} of us, would that open anything up?{+availability}{*change}
    Righto, {time}, she'll be right{*affirm}{*book}
- scenes: checked confirming
  domains: restaurant hotel business
  turns: |
    Oh thank goodness, you're the fourth place I've tried today. Yes, please book it.{+affirm}{+book}{*thanks}
    Okie dokie{+affirm}{*book}
    Just heard back from my sister and she's in, so that's a yes from us{+affirm}{*book}
    I'm down{+affirm}{*book}
    No changes, that's all correct{+affirm}{*book}
    Yes sir, that'll be just fine, and [note:we'll need a ramp for my wife's scooter]{+affirm}{*book}
    Ripper, do it{+affirm}{*book}
    I'd love to say yes but my ex hasn't told me if I have the kids that week, so don't put it through yet{+hold}{*decline}
    Sorry to waste your time, my husband already booked us somewhere else without telling me{+decline}
    Hard pass{+decline}
    Whoa, slow down, I never said to book anything{+hold}{*decline}
    Everything's right except the day. It should be {day}, I fat-fingered it.{*change}{*decline}
    You've got too many people on there, I think you counted somebody twice{+reopen}{*decline}{*change}
    Almost. My cousin and her boyfriend just texted that they're coming, so it's {people} altogether.{*change}
    can I fix something first{+reopen}{*hold}{*change}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    It's [person:Robert Vandenberg] but everybody calls me Bud, and the number is [phone:616-555-0184]
    [person:Keisha]
    Use my maiden name since that's what's on my license, [person:Erin Gallagher]
    Yeah it's [person:Mick Papadopoulos], [phone:555-0103], cheers{*thanks}{*affirm}
    under [person:Singh] is fine
    You might have me on file from last spring, [person:<first-name> <surname>], same number as before
    [person:Jolene Tackett]. Like the song. [phone:859 555 0150].
    Hold on, before I give you all that let me make sure my ride's good{+hold}
- scenes: made recalled
  domains: restaurant hotel business
  turns: |
    Well shoot, my daughter just told me her recital is that same day. Can you move us over to {day}?{+change}{*has_booking}
    Oh and I forgot to mention, [note:my son is autistic and does better without loud music]{*change}{*message}{*has_booking}
    Uncle Ray's not coming after all so knock it down to {people}{+change}{*has_booking}
    I hate to do this two seconds later but work just called me in. Please cancel.{+cancel}{*undo}{*has_booking}
    Remind me what name I put that under? I want to write it down before I forget.{+recall}{*has_booking}
    Great. How [asked:early should we show up]?{+amenity}
    Perfect, and what's the [asked:address] so I can send it to everybody in the group chat{?address}
    Good on ya, see you then{+bye}{*thanks}
    Don't change anything, I was only wondering if we could [asked:add someone later]{+amenity}{*hold}{*has_booking}{*join}
    Nope, that does it for me, thanks so much{+thanks}{*decline}{*bye}
- scenes: site told
  domains: restaurant hotel business
  turns: |
    Hi again, I booked with you yesterday and now my boss is sending me to Phoenix. Could we make it {day} instead?{+change}{+has_booking}{*greet}
    Bushfires have shut the highway and we can't get through, so we'll have to cancel our booking for [was:{~day}]. Really sorry.{+cancel}{+has_booking}
    add [shift:one more person] to [reference:<code>]{+change}{+has_booking}{+join}
    My assistant set something up for me and then went on leave. Can you tell me what's booked for [person:Howard Lieberman]?{+recall}{+has_booking}{*every}
    I'm being deployed and won't be back until fall, so please clear out every reservation under my name{+cancel}{+every}{+has_booking}
    list all my upcoming bookings{+recall}{+every}{+has_booking}
    Just a heads up for the front desk, we got a flat on the turnpike. Still coming, just late.{+message}{+has_booking}
    My kid left a stuffed moose there on Saturday and hasn't slept since. Could somebody check the lost and found?{+message}
    Still waiting on my refund from October, this is the third time I've reached out{+message}{*price}
    About our reservation on [was:{~day}], [note:one of our group is now on crutches], just so you know{+has_booking}{*message}{*change}
    We no-showed last night and I feel terrible, please pass along my apologies{+message}{*has_booking}
    Is there an actual employee I can speak to? I've got a billing thing that a bot isn't going to be able to fix.{+person}
    I had to cancel last month when I had covid but I'm all better and would like to book again for {day}{+book}
    I don't have a reservation yet. Can I make one here for {day}?{+book}
    Scrub my booking thanks, plans fell through{+cancel}{+has_booking}
    Something's come up and [was:{~day}] won't work for our reservation anymore, what other days could we move to?{+change}{+has_booking}{*availability}{*reopen}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, and the rest of mine too, all of them{+cancel}{+every}{*affirm}{*has_booking}
    Oh heavens no, I only wanted to see what it said. Please leave it alone.{+decline}
    yup axe it{+affirm}{*cancel}
    Actually my neighbor just offered to drive us, so we can come after all{+decline}
    Please do, and tell the staff I'm sorry for the short notice{+affirm}{*cancel}{*message}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    You're gonna kill me, but my sitter just said she can do it after all. Can you put that back?{+undo}
    reinstate it please{+undo}
    Do I still have anything else booked?{+recall}{*every}{*has_booking}
    I meant move it, not cancel it! Undo!{+undo}{*change}
- scenes: changing
  domains: restaurant business
  turns: |
    Right day, but I wanted {time}{+change}{*decline}
    Yes please, that gives me time to get the kids from daycare and not show up all frazzled{+affirm}
    No, that's worse actually, keep the old time{+decline}
    Could it be [shift:15 minutes later] than that?{+change}{*decline}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    My wife says I wasn't supposed to touch it. Could you please set it back to whatever it was before?{+undo}{*change}
    Sorry to be a pain, one more tweak, we're {people} now{+change}{*has_booking}
    Thanks heaps for sorting that{+thanks}
