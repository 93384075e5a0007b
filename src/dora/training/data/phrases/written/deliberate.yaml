# Hard, deliberating customers who ask, compare, order, regret and come back; model-written and model-labelled.
- scenes: site
  domains: business
  turns: |
    Before I commit to anything, [asked:how much] is a [wanted:[term:full groom]]?{?price}{*hold}{+price}
    My last piano teacher made me cry. Are yours [asked:patient with adults]?{+amenity}
    whats the difference between [wanted:[term:gel]] and [wanted:[term:acrylics]]{+compare}
    I have three questions and the first is whether you [asked:supply wetsuits].{+amenity}
    Kindly set out the treatments you offer so that I may consider them.{+list}
    Getting quotes from a few garages, not booking yet. [asked:Price] for an [wanted:[term:MOT]]?{?price}{+hold}{+price}
    Hello, I am never ride horse before. Is possible [asked:for total beginner]?{+amenity}{*greet}
    which escape room is [rank:easiest]{*list}{*compare}
    I got burned by the last outfit that did my gutters, so I gotta ask, are you guys [asked:insured]?{+amenity}
    [asked:How long] does a [wanted:[term:sight test]] take? I'd be on my lunch break{?duration}
    Torn between the [wanted:[term:canoe]] and the [wanted:[term:double kayak]], talk me through it{+compare}
    got anything [bound:under £40]{*list}
    Supposing I wanted a [wanted:[term:chimney sweep]] {day}, would that even be possible?{+availability}
    do u [asked:tattoo over scars]{+amenity}{+offers}
    My daughter is [age:7] and has been begging since Easter. Is she [asked:[age:old enough] for the climbing wall]?{+amenity}
    What's your [rank:cheapest] cabin?{*list}{+price}
    Two of us need haircuts but let's do mine first: [wanted:[term:skin fade]], {day} at {time}{+book}{*also}
    I asked you a load of questions last night and I've slept on it. [wanted:[term:Wheel throwing]] {day} please.{+book}
    Me again. Husband has agreed, so we'll take the [wanted:[term:shepherd's hut]] for {stay} nights from {day}{+book}
    back again, ready to book this time{+book}
    I chickened out yesterday but I do want to [wanted:get my nose pierced]. Put me in {day}{+book}
    You said earlier there was a gap {day} at {time}. Has it gone?{+availability}
    Having rung round, you're the best of a bad lot. I'll have the [wanted:[term:boiler service]] as soon as you can manage.{+book}{+soonest}
    If I [asked:buy ten lessons up front] is there a discount{+amenity}{+price}
    Is a [wanted:[term:sports massage]] or [wanted:[term:physio assessment]] better for a dodgy hamstring?{+compare}
    I won't book anywhere I can't [asked:park]. Can I?{?parking}
    when's the first chance to see [wanted:[term:Dr Patel]]{+soonest}{*availability}
    Purely hypothetical at this stage, but could you take {people} for [wanted:[term:archery]] {day}?{+availability}{+hold}
    What do I lose if I [asked:book and then back out]?{+amenity}{+price}{+forfeit}
    yall [asked:open weekends]?{?openhours}{+hours}
    Mother doesn't do stairs. Is the hearing clinic [asked:on the ground floor]?{+amenity}
    I am comparing you with other language school. Please tell all courses you have.{+list}{*compare}
    I did my own booking this morning and now my flatmate wants one too, [wanted:[term:brow lamination]] {day}{+book}{*has_booking}{+also}
    [asked:Whereabouts] is the boatyard exactly? That'll decide it for me{?address}
    who's your [rank:most experienced] instructor{*list}{*amenity}{*staff}
    Not [unwanted:[term:Gary]] this time. Who else does [wanted:[term:beard trims]]?{+another}{*list}{+staff}
    I've read every page of your site and still can't tell whether [asked:firing is included].{+amenity}{+price}{+covers}
    need my [wanted:phone screen fixed] but first tell me [asked:what it'll cost]{?price}{*book}{*hold}{*hedge}{+price}
    Do you [asked:teach in an automatic]?{+amenity}{*offers}
    Is the [wanted:[term:sunset cruise]] worth the extra over the [wanted:[term:harbour tour]]?{+compare}{*price}
- scenes: site
  domains: business restaurant hotel
  turns: |
    I booked with you an hour ago and I'm already regretting the day I picked{+has_booking}{+change}{*reopen}
    Chat closed on me halfway through. Did my booking go in or not?{+has_booking}{+recall}
    me again, ref [reference:<code>], need to move it AGAIN sorry{+has_booking}{+change}
    I've changed it so many times I no longer know what I've got. Could you read it to me?{+has_booking}{+recall}
    I made two bookings yesterday, one for me and one for my sister. Show me both please{+has_booking}{+recall}{+every}
    Slept on it and I can't justify the money. Please cancel [reference:<code>].{+has_booking}{+cancel}
    It's [person:<first-name> <surname>], we spoke earlier. I'd like to put my booking back to {day}.{+has_booking}{+change}
    I cancelled last week in a huff and would now like to book afresh for {day}{+book}{*has_booking}
    I'm down for [was:{~day}]. Not cancelling, just want to know [asked:how late I can pull out]{+has_booking}{+amenity}{*hold}{*price}{*forfeit}
    on my laptop now, booked on my phone before, can you find it{+has_booking}{+recall}
    Good day. I made reservation but my chief changed the shifts, I must come {day} instead.{+has_booking}{+change}{*greet}
    We're moving house so everything I have with you needs to come off.{+has_booking}{+cancel}{+every}
    Already booked, forgot to ask: [asked:where do I park]?{+has_booking}{?parking}
    think i booked twice by accident, what have you got under [person:<surname>]{+has_booking}{+recall}{*every}
    Further to my booking of this morning, please note that [note:my wife uses a walking frame].{+has_booking}{*change}{*message}
    Keep my existing one as is. I want a second, separate booking {day}.{+has_booking}{+book}{+also}
    The confirmation's come through and it isn't what I meant at all{+has_booking}{+reopen}{*change}
    booked for [was:{~day}] but found somewhere nearer, cancel pls{+has_booking}{+cancel}
    After all that fuss getting [was:today]'s booking right, we're stuck behind a tractor and will be late{+has_booking}{+message}
    Could my booking [reference:<code>] become {people} people? The undecided have decided.{+has_booking}{+change}
- scenes: told answered
  domains: business
  turns: |
    Right, since you supply the boots, put {people:both of us} down for {day}.{+book}
    ok and the [wanted:[term:half day]], [asked:how much] is that one{?price}{+price}{*echo}
    That's less than I feared. Book it for {day} at {time}.{+book}
    If it's only 45 minutes I can do it before the school run ends. {day} at {time:two} please{+book}
    Ouch. Anything [rank:cheaper]?{*another}{*list}
    And how does that stack up against the [wanted:[term:full valet]]?{+compare}
    Next question. Can I [asked:stay with the dog while he's clipped]?{+amenity}
    In that case I'll go for the [rank:shorter] one{+book}
    so is that [asked:per person or per lane]{?price}{*amenity}{+price}{*covers}
    You've convinced me. [wanted:[term:Hot stone massage]], {day}, [time:any time after 3].{+book}
    Hmm. I'll have to run that past my other half before I do anything{+hold}
    Well if [*age:under-12s] can't go on the big course we'd better have the [wanted:[term:junior trail]], {people} of us{+book}
    Same question for the [wanted:[term:e-bike]]{+echo}
    Seeing as the parking's free after six, give me {time:half past six} on {day}{+book}
    fine. when could you fit me in{+availability}{*soonest}{*book}
    That rules out the [unwanted:[term:yurt]] then. What else have you got?{+another}{*list}
    Does that [asked:include the parts] or is it just labor?{+amenity}{+price}{+covers}
    Good, because I faint. I'd like the [wanted:[term:blood test]] {day} [time:first thing].{+book}
    So for an extra tenner I'd get the [wanted:[term:deluxe pedicure]] over the [wanted:[term:express]]. What's actually different?{+compare}
    and [asked:how long] would I be in the chair{?duration}
    Understood. Then I take the [wanted:[term:private lesson]], because in group I am shy.{+book}
    No patch test needed? Brill, do me {day} then{+book}
    The place down the road does it for 25. Will you [asked:price match]?{+amenity}{+price}
    OK dogs allowed, that was the dealbreaker. {stay} nights from {day} in the [wanted:[term:lakeside lodge]] please{+book}
    I'm not booking yet, I'm still on questions. Do you [asked:have lockers]?{+hold}{+amenity}
    which of those takes the [rank:least time]{*compare}
    Given what you've said about the weight limit I think the [wanted:[term:carriage ride]] is safer. Is there space {day}?{+availability}
    Alright, that'll do nicely. Earliest you've got, I'll take it.{+book}{+soonest}
    what if I [asked:hate the colour afterwards]{+amenity}
    As you shut at five I shall have to come on {day:Saturday}. Kindly reserve me {time}.{+book}
    Is [wanted:[term:Priya]] [asked:the same price]?{?price}{*compare}{+price}{*echo}
    ugh thats way over budget, I need something [bound:below 60 quid]{*another}{*list}
    Then it makes more sense to get the [wanted:[term:family pass]] doesn't it. We'll do that, {day}.{+book}
    Wait, go back. [asked:How much] did you say the [wanted:[term:taster session]] was?{?price}{+price}
    Cool cool. And do I [asked:get to keep the photos]?{+amenity}
    Two hours is longer than the babysitter will stand for. Have you something [bound:under an hour]?{*another}{*list}
    since its the same price either way ill have [wanted:[term:Marco]]{+book}
    That answers everything. I'd like to [wanted:have the piano tuned] on {day}, and [note:please ring the side bell].{+book}
    Which would you pick if you were me, [wanted:[term:reformer]] or [wanted:[term:mat Pilates]]?{+compare}
    I'll think on. Ta.{+hold}{*thanks}{*bye}
    If you collect for free then yes, come and [wanted:take the mower for a service] {day}{+book}{*affirm}{*hedge}
    and for a [wanted:[term:large breed]]?{+echo}
    One last thing and then I promise I'll book. Is the [asked:pool heated]?{+amenity}{*hold}
    so the [wanted:[term:90 minute float]] works out better value than the [wanted:[term:60 minute]], right?{+compare}{*price}
    Minimum of four, you say. I'll rope in the neighbours, so make it {people:six} for [wanted:[term:clay shooting]] {day}.{+book}
    Sold. {day}, {time}, name's [person:<first-name>].{+book}
    i was going to get the [unwanted:[term:full set]] but after hearing that just [wanted:[term:infills]] pls{+book}
    Would that still apply if I [asked:brought my own fabric]?{+amenity}
    That's reassuring. Is {day} [time:afternoon] looking busy?{+availability}
    Forget the [unwanted:[term:balayage]], [asked:what would I pay] for a plain [wanted:[term:root tint]]{?price}{*another}{+price}
    My son goes first then, as he's the one with the exam. [wanted:[term:Maths tuition]] {day} at {time}.{+book}
    Do you [asked:take the deposit now] or on the day{+amenity}{+price}
    No deposit, nothing to lose. Stick me in for {day}.{+book}
    Okay so weekdays are cheaper. Gimme {day:next Tuesday} then, [time:late morning]{+book}
    That isn't quite what I asked. I want to know if the [asked:guide speaks German].{+amenity}
    let's go with the first one I asked about{+book}
    Lovely, and is there a [asked:number I can ring] if we get lost?{?phone}
    Hmm, neither sounds right. Run me through the whole price list{+list}
    If it's refundable I may as well grab the [wanted:[term:campervan]] now, {stay} days starting {day}{+book}{*hedge}
    You had me at free cake. {people} for the [wanted:[term:life drawing]]{+book}
- scenes: told answered site
  domains: restaurant
  turns: |
    Is the [asked:fryer shared with gluten]? I need to know before I book anything.{+amenity}{*hold}
    roughly [asked:what would it come to a head] with wine{?pricerange}{+price}
    Is the terrace or the back room better for conversation?{+compare}{*amenity}
    Since you do a vegan menu we'll come. {people} on {day} at {time}{+book}
    As the kitchen shuts at nine we'd best say {time:quarter to eight}, table for {people}{+book}
    We're deciding between you and the Italian. Could you seat {people} {day}, if we did pick you?{+availability}{*hold}
    do you [asked:charge corkage]{+amenity}{+price}
    Dogs in the bar only, fine. {day} at {time} for {people}, [note:in the bar with a lurcher]{+book}
    My father-in-law will ask, so I'm asking: is the [asked:beef served pink]?{+amenity}
    Family have finally voted. It's {day}, {people} of us, book it before they change their minds{+book}
    [asked:how late do you serve] on a weeknight{?openhours}{+hours}
    If there's a set menu for eight and over, we'll keep it to {people:seven}. {day} please.{+book}
    I need two tables on different nights. First one is {day} at {time}.{+book}{*also}
    Would {day} be any quieter? Just sounding you out{+availability}{+hold}{*amenity}
    ok highchairs sorted, so {people:2 adults and a baby} {day} {time} pls{+book}
    Can we [asked:split the check six ways]?{+amenity}
- scenes: told answered site
  domains: hotel
  turns: |
    What does the [wanted:[term:superior double]] get me that the [wanted:[term:standard]] doesn't?{+compare}
    With breakfast included that's fair. {stay} nights from {day} for {people}, please.{+book}
    I'm a dreadful sleeper. Can you [asked:hear the road] from the rooms?{+amenity}
    [asked:nightly rate] for a [wanted:[term:twin]]?{?pricerange}{+price}
    As there's no lift we'll need [note:a ground floor room]. Please book us in {day} for {stay} nights.{+book}
    Free cancellation, so I'll book now and argue with my wife later. {day}, {stay} nights{+book}
    Does it [asked:get cheaper if we stay a week]{+amenity}{+price}
    Flights aren't confirmed so don't reserve anything, but have you a room {day}?{+availability}{+hold}
    one room for us and then one for my parents. ours first, {people:2} from {day}{+book}{*also}
    Which is your [rank:biggest] room?{*list}{*amenity}
    We arrive with the night train. Is possible [asked:check in after midnight]?{+amenity}
    I enquired on Monday and have now made up my mind: the [wanted:[term:garden suite]], {stay} nights.{+book}
    is the [asked:car park] big enough for a transit{?parking}{*amenity}
    Cot's free? Then the [wanted:[term:double]] will do us, arriving {day}{+book}
- scenes: listed
  domains: business
  turns: |
    What's the difference between the first two?{+compare}
    whichever's [rank:quickest]{*book}{+any}
    I can't choose until I know [asked:what they each cost].{?price}{*compare}{*hold}{+price}
    Not the [unwanted:[term:intensive course]], I'd have a breakdown. The [wanted:[term:weekly lesson]].{*book}
    Are any of those [asked:safe in pregnancy]?{+amenity}{+among}
    The [wanted:[term:woodland pod]], seeing as you said it has heating{*book}
    none of them tbh, what else{+another}{*decline}{*list}
    I'll have the [wanted:[term:dry cut]] and we'll sort my husband out after{+book}{*also}
    Is the [wanted:[term:gold package]] really any better than the [wanted:[term:silver]] or is it just the name?{+compare}
    go with the [rank:least expensive], {day} if you can{+book}{*any}
    Which is [rank:most popular] with hen parties?{*compare}{*amenity}
    Anyone but [unwanted:[term:Steve]]{*book}{*another}{*any}
    Too many options. I just want to [wanted:stop my brakes squealing]{*book}
    Let me screenshot that and send it to the group before I pick.{+hold}
    [asked:how long] is the [wanted:[term:vineyard walk]]{?duration}
    My heart says helicopter but my wallet says [wanted:[term:glider flight]], so book that one.{+book}
    Only ones [bound:less than $100] please{*list}
    Do all of them [asked:come with a lifejacket]?{+amenity}{*compare}{*among}
    For me [wanted:[term:conversation class]] is more useful I think. It has place on {day}?{+availability}{*book}
    On reflection, the [wanted:[term:hygienist]].{*book}
    which of them could do {day} at {time}{+availability}{*list}
    Put the [wanted:[term:mini shoot]] and the [wanted:[term:family portrait]] side by side for me{+compare}
    I don't mind who, whoever can see me first{+soonest}{*book}{+any}
    [wanted:[term:Heist]] then, we did the [unwanted:[term:submarine]] one last year{*book}
- scenes: offered
  domains: business
  turns: |
    Not so fast. Does it [asked:include the X-ray]?{+amenity}{*hold}{*decline}{+price}{+covers}
    Yes, provided it's {day}, that's my only day off{+affirm}{*book}{+hedge}
    maybe. how's it compare to the [wanted:[term:classic lashes]]{+compare}{*hold}
    I would, but I'd like to hear the [asked:price] first.{?price}{*hold}{+price}
    No, that's the one I had last time and it did nothing. Something else.{+decline}{+another}
    Go on then, before I talk myself out of it{+affirm}{*book}
    Yes for me. My brother wants one as well but we'll get to him.{+affirm}{*book}{*hedge}{*also}
    Please stop asking if I want to book, I'm only gathering information{+hold}{*decline}
    Actually the [wanted:[term:paddleboard]] sounded more fun, book that instead{+book}{*decline}{*another}
    Is that the [rank:longest] one you do?{*compare}{*list}
    depends if theres anything {day} [time:evening]{+availability}
    I believe I shall. {day} at {time}, for {people}.{+affirm}{*book}
    If I say yes can I still [asked:swap to a different class later]?{+amenity}{*hold}
    nah too dear{+decline}
    No. Well. Yes, all right, yes.{+affirm}{*book}
    Yes... no, sorry, I need to measure the alcove first. Leave it for now.{+hold}{*decline}
    yep and [note:he's muzzled at the vet so go slow]{+affirm}{*book}
    Tempting. [asked:How long] would you need the car for?{?duration}
    Does [wanted:[term:Hannah]] do that one or is it [asked:only the trainees]?{+amenity}{+staff}
    That's the one I've been circling all week. Yes please, {stay} nights.{+affirm}{*book}
    I'll come back after payday{+hold}{*decline}{*bye}
    Sure, whenever the next opening is{+affirm}{+soonest}{*book}
- scenes: asking
  domains: business restaurant
  turns: |
    {day}. No wait, that's parents' evening. Hang on while I find the calendar{+hold}{*change}
    Monday, no Tuesday, no, {day:Wednesday}. Final answer.{*book}{*change}
    You said it's quiet early on, so {time}{*book}
    which days have you got most room{+availability}
    There's five of us but Dad's only a maybe, so say {people:four}{*book}
    Before I give you a time, [asked:when do you close]?{?openhours}{*hold}{+hours}
    {time} ideally, though I could be talked into other things{*book}{*hedge}
    I was going to say the weekend but after what you told me about the crowds, {day:Thursday}{*book}
    {people:just me} for this one, my friend's will be a separate booking{*book}
    Does a [asked:baby count as a person]?{+amenity}
    what've you got [time:between 5 and 7]{+availability}{*book}
    My train gets in at 12.10 and it's a walk, so let us say {time:one o'clock}.{*book}
    same day as my other one, {day}{*book}{*has_booking}
    erm {day} at {time}?? i can [asked:change it later] right{+amenity}{*book}
    You pick, I've made enough decisions today. First one going.{+soonest}{*book}{+any}
    We are {people} persons, and day is {day}, sorry before I said wrong.{*book}{*change}
    Now that you ask I realise I haven't a clue. I'll ask them and come back.{+hold}
    [time:not before 11]{*book}
- scenes: asking
  domains: hotel business
  turns: |
    Two nights. Oh go on, {stay:three}.{*book}{*change}
    As the third night's half price, {stay:3} nights from {day}{*book}
    Is there a [asked:minimum stay]? That affects my answer.{+amenity}
    The wedding's on the 14th so we'd arrive {day:the 13th}{*book}
    {people} of us now, the teenager has deigned to come{*book}{*change}
    start with {stay} nights and I might extend{*book}
    dunno yet, depends on the ferry. dont put anything in{+hold}
    would {day} for {stay} nights be free, just so I know{+availability}{*hold}
- scenes: checked confirming
  domains: business restaurant
  turns: |
    Seeing it written down, that's too early. {time} instead?{*change}{*decline}
    Yes. And then I need to do another for my wife.{+affirm}{*book}{+also}
    hold fire, is {day} free as well? want to know my options{+availability}{+hold}
    Sorry, I know I just changed it, but go back to {day}{*change}{*undo}{*decline}
    One more question first: do you [asked:charge for no-shows]?{+amenity}{*hold}{+price}{+forfeit}
    That's the one. Quick, before I dither.{+affirm}{*book}
    could it be [shift:half an hour later]{*change}
    No, I've gone off the whole idea. Sorry to have wasted your time.{+decline}{*cancel}
    Everything's right apart from the day{+reopen}{*decline}{*change}
    She's just texted, she IS coming after all, so {people}{*change}
    Yes, on the understanding that [note:we're nowhere near the speakers].{+affirm}{*book}
    wait wait dont press anything, boss is typing{+hold}
    Put it under [person:<first-name> <surname>] rather than me, as it's her treat{*change}
    I liked the first time you gave me better{*change}{*undo}{*reopen}{*decline}
    Correct in every particular. Do proceed.{+affirm}{*book}
    Is that the earliest or is there something sooner?{+soonest}{*availability}
    Third time lucky: {day} at {time}. I swear that's it.{*change}{*book}
    ok yes. [asked:where do I park] btw{+affirm}{?parking}{*book}
    Hmm, no, the numbers are off{+reopen}{*decline}{*change}
    I was about to say yes and then remembered the dentist. [shift:A day later], same time?{*change}{*decline}{+same_time}
    aye that'll do{+affirm}{*book}
    Don't book it. I only wanted to see if it could be done.{+hold}{+decline}
    Yes is good, but please write also [note:my mother does not speak English]{+affirm}{*book}{*change}{*hedge}
    [shift:one fewer], Tom's bailed{*change}
    scrap all this and start from the top{+restart}
- scenes: checked confirming naming
  domains: business
  turns: |
    Actually, for the sake of five pounds, make it the [wanted:[term:luxury facial]]{*change}{*another}
    Remind me [asked:what that comes to]?{?price}{+price}{+total}
    I'm wavering. Was the [wanted:[term:group class]] much different from the [wanted:[term:one-to-one]]?{+compare}{*hold}
    same time but with [wanted:[term:Aisha]] if she's in{*change}{*another}{*staff}{+same_time}
    No, I was right the first time. The [wanted:[term:interim service]], not the [unwanted:[term:major]].{*change}{*decline}{*undo}
    will I be [asked:done in time] for a 3pm pickup{?duration}{*amenity}
    Hang on, is this the one that's [asked:okay for a nervous cat]?{+amenity}{*hold}
    I'm being extravagant, aren't I. Swap it for the [rank:cheaper] one.{*change}{*another}
    you've got the wrong treatment there{+reopen}{*change}{*decline}
    Can we do the [wanted:[term:tandem]] rather than separate bikes, he's just admitted he can't ride{*change}{*another}
    Just so I'm clear, the [asked:shoes are included]?{+amenity}{+price}{+covers}
    downgrade me to the [wanted:[term:small skip]] pls{*change}
- scenes: checked confirming
  domains: hotel
  turns: |
    It's a long drive for so short a stay. Make it {stay} nights.{*change}
    Yes, and after that I'll do my in-laws' room{+affirm}{*book}{+also}
    [asked:what's the total] before I agree{?pricerange}{*hold}{+price}{+total}
    Oh, blow the expense, change it to the [wanted:[term:four-poster]]{*change}{*another}
    no go back to {day}, the flights were cheaper{*change}{*decline}{*undo}
    Is that room [asked:above the bar]? If so I'll think again.{+amenity}{*hold}
    could we arrive [shift:a day earlier]{*change}
    Perfect, and [note:feather-free pillows please]{+affirm}{*book}
- scenes: retimed
  domains: business restaurant
  turns: |
    Neither's ideal. What's {day} like?{+availability}{*decline}{*change}
    {time} I suppose, if that's really all there is{*affirm}{*book}{+hedge}
    the [rank:later] one, traffic'll have died down{*affirm}{*book}
    I'd have said six but you told me parking's a nightmare then, so {time:7.30}{*book}{*affirm}
    Would it help if we were only {people}?{+availability}{*change}
    None of those. I'll try again next month.{+decline}{*hold}{*bye}
    I'll take {time} and my partner can have the one after{*book}{*affirm}{+also}{+straight_after}
    which of those is [rank:quietest]{*amenity}{*compare}
    Is there a [asked:waiting list] for the time I actually wanted?{+amenity}
    gimme a sec, checking with my ride{+hold}
    Ten. No, {time:eleven}, who am I kidding.{*book}{*affirm}{*change}
    nothing [time:after 6]? at all?{+availability}
    It is not what I hoped for, but very well.{+affirm}{*book}{+hedge}
    Then let's go back to the other day, {day}, at {time}{*change}{*book}{*decline}
    if i took {time} and [asked:turned up ten mins late] would you still have me{+amenity}{*availability}{*hold}
- scenes: naming phoning
  domains: business restaurant hotel
  turns: |
    This one's for [person:<first-name> <surname>], the next will be in my name. [phone:07700 900412]
    Why do you [asked:need my number]?{+amenity}
    [phone:07700 900238], no sorry that's fine, that IS the new one
    Before I hand over my details, can we make it {day}?{*change}
    [person:<first-name> <surname>], [phone:555-0147], and [note:text rather than call, I work nights]
    Use my work line, [phone:01632 960554], as it's a surprise and he checks my mobile
    Am I [asked:committed once I give you this]?{+amenity}{*hold}
    cold feet, sorry. dont book it{+decline}{*hold}{*cancel}
    Same number as the last booking, [phone:07700 900871]{*has_booking}
    I'd sooner give an email: [email:m.okafor@example.com]
    [phone:555-0182]. oh and we're {people} now{*change}
    Put my maiden name actually, [person:<first-name> <surname>], on [phone:07700 900065]
    Hang on, I need to ask her if she minds me giving it out{+hold}
- scenes: made
  domains: business
  turns: |
    Great, that's me done. Now the same for my husband, at {time}.{+book}{*thanks}{*has_booking}{+also}
    I should have gone for the [wanted:[term:full body]], shouldn't I. Can you switch it?{+change}{*has_booking}
    now my daughter. she wants the [wanted:[term:French manicure]], same day{+book}{+also}
    Next up is [person:<first-name> <surname>], [wanted:[term:eye test]], straight after mine{+book}{*has_booking}{+also}{+straight_after}
    Probably should've asked this first but [asked:how much] is it{?price}{+price}{*total}
    Oh no, I've booked the adult lesson and he's [age:nine]. It should be [wanted:[term:junior swim]].{+change}{*has_booking}
    And the other dog now please, she just needs [wanted:her claws doing]{+book}{+also}
    Out of curiosity, would the [wanted:[term:wood-fired sauna]] have been much different? I'm not changing.{+compare}{*hold}
    can my mate get the slot after with [wanted:[term:Danny]]{+book}{*availability}{+also}{+straight_after}
    Instant regret. I want [wanted:[term:Sofia]] after all.{+change}
    Leave that as it stands and add a second lesson on {day}{+book}{*has_booking}{+also}
    do I need to [asked:stop my tablets beforehand]{+amenity}
    One down, one to go. Wife's car needs [wanted:[term:wheel alignment]], {day} at {time}.{+book}{+also}
    Is there space for my colleague on the same course? Don't book her yet, she's flaky.{+availability}{+hold}{+also}{*same_time}
    I got carried away. Drop it to the [wanted:[term:basic clean]].{+change}
    Twin number two now: same class, name [person:<first-name>]{+book}{+also}{*same_time}
    Now for my friend same thing please, but she prefers [time:in the morning]{+book}{+also}
    My sister's reading over my shoulder and wants to [wanted:have her cards read] as well, as her own appointment{+book}{+also}
- scenes: made
  domains: business restaurant hotel
  turns: |
    Oh dear. I pressed yes too quickly, please take that back.{+undo}{*cancel}
    Thanks. Now a separate one for my parents, {day}{+book}{*thanks}{+also}
    aaand she's just told me she's working. {day} instead?{+change}
    I feel sick about the money already. Cancel it, sorry.{+cancel}{*undo}
    Read that back once more, I don't trust myself{+recall}
    If I [asked:get cold feet], how long have I got?{+amenity}{*price}{*forfeit}
    undo undo undo{+undo}{*cancel}
    That took some doing, but we got there. Much obliged.{+thanks}{*bye}
    wait thats the wrong week{+reopen}{*change}
    Same again [shift:a week later], as an extra one{+book}{+also}{*same_time}
    I forgot the main thing, which is that [note:I have a severe latex allergy]{*change}{*message}
    So what have I got with you altogether now?{+recall}{+every}
    Whoops, that one should've been in [person:<first-name> <surname>]'s name, not mine{+change}
    I might want to move it later but leave it be for now{+hold}{*has_booking}
    Now I'm wondering if {day} would've been better. Is it free? Don't touch anything yet.{+availability}{+hold}
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    You're going to hate me. Can it be {time}?{+change}
    push it [shift:an hour later], I forgot about the school run{+change}
    The group chat has spoken again and we are now {people}, on {day}{+change}
    Mine's fine, it's my wife's that needs moving to {time}{+change}{*has_booking}{*another}
    I said mornings suited me but I was lying to myself. Change it to [time:the afternoon].{+change}
    [shift:two more] have come out of the woodwork{+change}{+join}
    Keep the day, it's the time I've messed up{+reopen}{*change}
    If {time} is free move me, otherwise leave it{+change}{*availability}
    This is getting silly. Cancel it and I'll come back when I know what I'm doing.{+cancel}
    And a second one for {people} on {day}, nothing to do with this one{+book}{+also}
    last change, honest: {day} at {time}{+change}
    Might I trouble you to bring it [shift:forward by thirty minutes]?{+change}
- scenes: made recalled changed
  domains: hotel business
  turns: |
    Been looking at the photos again. Can we stay [shift:one more night]?{+change}{+also}
    cut it to {stay} nights, cat sitter cant do longer{+change}
    Now the same dates for my brother and his wife, under [person:<first-name> <surname>]{+book}{+also}
    We'll come on {day} instead and still do {stay} nights{+change}
    Would we be [asked:refunded if we left early]?{+amenity}{+price}{+forfeit}
    I was too stingy, let's swap to something with [wanted:a hot tub]{+change}{*another}
- scenes: recalled
  domains: business restaurant hotel
  turns: |
    Ah, so I did change it. Good, leave it.{*affirm}{*hold}{*thanks}{*decline}
    That's mine. What about the one I made for my mum?{+recall}{*another}{*every}{*has_booking}
    No, that's the old day, I wanted {day}{+change}{*decline}
    yeah thats the one, get rid{+cancel}{*affirm}
    I can't decide whether to move it or cancel. Is there [asked:a fee for either]?{+amenity}{*hold}{+price}{+forfeit}
    Is that the only one? I thought I'd made two.{+recall}{+every}
    Good. Copy that for {day} as a new booking, please.{+book}{+also}{*same_time}
    hm, something's off there{+reopen}
    Did my note about the [asked:wheelchair] get saved?{+recall}{*amenity}
    What was I thinking? That's our anniversary. It'll have to move.{+change}{*reopen}
- scenes: changing
  domains: business restaurant hotel
  turns: |
    Yes, and don't let me change it again{+affirm}{*change}
    Actually no, the original was fine. Leave it.{+decline}{*undo}
    Will I [asked:lose my old slot] if I do?{+amenity}{*hold}
    hmm make it {day} rather{+change}{*decline}
    No no, I didn't want it moved, I wanted an extra one for my son{+decline}{+book}{+also}
    Does it [asked:cost anything to switch]?{+amenity}{+price}{+forfeit}
    wait, he's ringing me back, dont do it yet{+hold}
    Yes please, and then hers will need shifting to match{+affirm}{*change}
    Neither day works now I look. Just cancel the thing.{+cancel}{*decline}
    What is it at the moment, remind me?{+recall}
    do it{+affirm}{*change}
    Yes, and make us {people} while you're in there{+affirm}{+change}
- scenes: changed
  domains: business restaurant hotel
  turns: |
    I'm so sorry. Could you put it back how it was?{+undo}{*change}
    lol the meeting got cancelled, revert that{+undo}{*change}
    There. I'm not touching it again. Thank you for your patience!{+thanks}
    So where have we ended up?{+recall}
    Now do the same to my partner's, ref [reference:<code>]{+change}{*has_booking}{*another}
    That was the wrong one! You've moved mine and I meant his. Change it back.{+undo}{*change}{*another}
    and now {day} turns out to be better after all, can you move it there{+change}{*undo}
    Do I [asked:get a new confirmation]?{+amenity}
    I have made mistake, before was correct. Please return it.{+undo}{*change}
    still not right, sorry{+reopen}{*change}
- scenes: cancelling
  domains: business restaurant hotel
  turns: |
    Now you ask, I can't bring myself to. Keep it.{+decline}
    Do I [asked:get the deposit back] if I say yes?{+amenity}{*hold}{+price}{+forfeit}
    Yes, only that one mind, my sister's still coming to hers{+affirm}{*cancel}{*hedge}
    or could I just move it to {day}{+change}{*decline}
    Give me until tonight, I may yet find a sitter.{+hold}{*decline}
    With a heavy heart, yes.{+affirm}{*cancel}
    yes and the other one too, all of it{+affirm}{+cancel}{+every}
    Not that one! The one on [was:{~day}].{+decline}{+cancel}{*another}{*has_booking}
    If I'm paying either way I might as well turn up, so no{+decline}
    which one is this again{+recall}
- scenes: cancelled
  domains: business restaurant hotel
  turns: |
    Oh, I wish I hadn't done that. Can I have it back?{+undo}{*book}
    Right, clean slate. Book me {day} for {people}.{+book}
    you won't believe this but its back on. reinstate pls{+undo}{*book}
    My friend's booking is still there though, yes?{+recall}{*has_booking}{*another}
    [asked:When will the refund land]?{+amenity}{+price}{+forfeit}
    Thanks, and sorry for messing you about all afternoon{+thanks}{*bye}
    Just so I know for later, is there much free {day}?{+availability}{*hold}
    and cancel his as well, [reference:<code>], he won't go without me{+cancel}{*has_booking}
    I'll rebook once the cast is off{*hold}{*bye}
    Let's try again from the beginning. What do you offer?{+list}{*restart}
- scenes: finding
  domains: business restaurant hotel
  turns: |
    I've got two, mine is [reference:<code>]{*has_booking}
    It was in the other chat and I closed it. Name's [person:<first-name> <surname>].{*has_booking}
    try [reference:<code>], unless that's the one I cancelled{*has_booking}
    Does the [asked:reference change when you move a booking]?{+amenity}{*has_booking}
    no idea, but my number's [phone:07700 900733]{*has_booking}
    Never mind, I've decided to keep it as it is{*decline}{*hold}{*has_booking}
    [reference:<code>] and it needs to go to {day}{+change}{*has_booking}
    Come to think of it I never finished booking. Can I make one now?{+book}
    I can't find the wretched thing. Is there a human I could speak to?{+person}{*has_booking}
- scenes: stumped
  domains: business restaurant hotel
  turns: |
    Well I can't book until I know. Who can I talk to?{+person}{*hold}
    I'll risk it. {day} for {people}.{+book}
    Let me put it another way: are there [asked:any steps at the entrance]?{+amenity}
    ok skip that one. [asked:opening hours]?{?openhours}{+hours}
    Book it anyway and add a note that [note:I need to know about the hearing loop]{+book}
    Pity, that was the deciding factor. I'll leave it for today.{+hold}{*decline}{*bye}
    what CAN you tell me then{+help}{*list}
    Give me the [asked:phone number] and I'll ask them myself{?phone}{*person}
    No matter. Do you at least know if you [asked:take Amex]?{+amenity}
    fine, different question, any space {day}{+availability}
- scenes: site
  domains: business
  turns: |
    I have a spreadsheet of four kennels and yours has blanks. Do the dogs [asked:get walked daily]?{+amenity}
    [wanted:[term:Level 2 survey]] versus [wanted:[term:Level 3]], for a Victorian terrace?{+compare}
    how much notice do u need for a [asked:bouncy castle delivery]{+amenity}
    I am eighty-three and do not care to be rushed. [asked:How long] is allowed for the [wanted:[term:chiropody appointment]]?{?duration}
    Hey, it's the guy with all the questions from Tuesday. I'm in. [wanted:[term:Intro to welding]], {day}.{+book}{*greet}
    Yesterday I nearly booked the [wanted:[term:balloon flight]] and lost my nerve. Are there still places {day}?{+availability}
    I'm booked for [wanted:[term:highlights]] on [was:{~day}] and having second thoughts. Does it [asked:damage fine hair]?{+has_booking}{+amenity}
    booked the small van this morning, have now looked at the sofa. need the [wanted:[term:Luton]]{+has_booking}{+change}
    My wife booked herself in with you and now I'm jealous. [wanted:[term:Indian head massage]] for me, {day} at {time}.{+book}{*has_booking}{*also}
    What would you [asked:charge] to [wanted:take up a wedding dress]?{?price}{+price}
    Good afternoon sir, I want to know first the [asked:fees] of [wanted:[term:tax return]], after I will decide.{?price}{*hold}{*greet}{+price}
    I'm organising for two kids with different levels. The older one first: [wanted:[term:grade 5 violin]], {day}{+book}{*also}
    is the [wanted:[term:indoor track]] faster than the [wanted:[term:outdoor]]{+compare}
    Not ready to commit, just curious how soon you could look at a leaking roof{+soonest}{+hold}{*availability}
    I've been told I should never have picked the [unwanted:[term:advanced group]]. Please move my booking to [wanted:[term:improvers]].{+has_booking}{+change}
    Can a [asked:left-hander borrow clubs]?{+amenity}
    We did the sums overnight and the [wanted:[term:narrowboat]] wins. {people} of us, {stay} nights from {day}.{+book}
    lemme see everything you rent{+list}
    I've a voucher that runs out in March. Can it [asked:go towards any workshop] or only the bread one?{+amenity}
    Came for a consultation last month, went away, agonised, and I'd now like to book the [wanted:[term:teeth whitening]].{+book}
    Is it you who [asked:does house calls for rabbits] or have I got the wrong vet{+amenity}{+offers}
    hi its me from before, the one with the twins. can i do the second ones booking now{+book}{*has_booking}{*greet}{*also}
    I've two appointments with you and I want to swap them round. What are the times?{+has_booking}{+recall}{+every}{*change}
    Which of your studios is the [rank:largest]? We're a nine-piece band.{*list}{*compare}
    Do you guys have a [wanted:[term:batting cage]] open {day} around {time}? Still polling the team.{+availability}{*hold}
- scenes: told answered
  domains: business
  turns: |
    Well that settles it, the [wanted:[term:covered court]]. {day} at {time}.{+book}
    If the [unwanted:[term:spray tan]] only lasts five days it's no use to me. What lasts [rank:longer]?{*another}{*list}{*compare}
    and is that [asked:with or without VAT]{+amenity}{+price}{+covers}
    As spectators are free I'll bring Gran, but the booking is only for {people:one}. {day}, please.{+book}
    Huh. I figured it'd be more. What about the [wanted:[term:ceramic coating]]?{*another}{*price}{+echo}
    So you're saying I'd need the [wanted:[term:induction]] before I can use the lathe. Fine, book me that.{+book}
    does the same go for [asked:kids]{+amenity}{*echo}
    Thank you, that is clear. And [asked:how many minutes] is the [wanted:[term:trial lesson]]?{?duration}{*thanks}
    Three hours! In that case it'll have to be a weekend. What have you got {day:Saturday}?{+availability}
    I'm leaning towards the [wanted:[term:hawk walk]] but don't hold me to it{*hold}
    Being as you're right by the station I'll come on my way home. {day}, {time}.{+book}
    no i meant [asked:the price] for the [wanted:[term:double plot]]{?price}{+price}{*echo}
    You said earlier that one has a shower and one doesn't. Book the one with [wanted:a shower].{+book}
    Okay, and if the [asked:surf's flat] do we get rescheduled?{+amenity}
    I see. And which of the two is [rank:gentler]?{+compare}
    We'll each have one, then. Start with hers: [wanted:[term:reflexology]] at {time}, name of [person:<first-name> <surname>].{+book}{*also}
    cheaper than my old place. go on, [wanted:sort my fringe out] {day}{+book}
    If there's a courtesy car I can leave mine all day, so book the [wanted:[term:cambelt change]] for {day}.{+book}{*hedge}
    That's put me off a bit if I'm honest{*decline}{*hold}
    Alright but [asked:who actually does the work], you or a subcontractor?{+amenity}{+staff}
    Is there any real advantage to [wanted:[term:in person]] over [wanted:[term:video consultation]]?{+compare}
    Price is okay for me. I want reserve {day} {time}, we are {people}.{+book}
    Right you are. I'll have a word with the committee and be back in touch.{+hold}{*bye}
    so basically no. ok what DO you have for toddlers{+list}{*another}{*among}
    If it's no dearer for five than for four, we'll be {people:five}. Book the [wanted:[term:karaoke booth]].{+book}{*hedge}
    Hold on, earlier you said it was an hour. [asked:How long] is it really?{?duration}
    Phew. In that case can I get the [wanted:[term:wax]] done {day}, [time:before noon]{+book}
    Not booking till I've seen the forecast, but is the [wanted:[term:fishing charter]] free {day}?{+availability}{+hold}
    And the [asked:address], so I can work out the bus?{?address}
    I said I wanted the [unwanted:[term:oil portrait]] but at that price it's going to be the [wanted:[term:pencil sketch]]. Please book it.{+book}{*another}
    would i be [asked:the oldest one there]{+amenity}
    That makes the [wanted:[term:day ticket]] a no-brainer. {people} for {day}.{+book}
    Can I [asked:start on the basic and upgrade] if I like it?{+amenity}
    Very well, you have worn me down. When is the next vacancy?{+soonest}{*availability}{*book}
    Since [wanted:[term:Leila]] is the curly hair one I'll have her, whatever day she's next free{+book}{+soonest}
    what about something [bound:no more than £30]{*list}{*another}
    Knowing it's unheated, I think we'll wait for spring. Thanks anyway.{+hold}{*decline}{*thanks}
    Grand so. Put the young lad down for the [wanted:[term:pony ride]] {day} and I'll do his sister after.{+book}{*also}
    is it [asked:the same teacher every week]{+amenity}{*staff}
    Makes sense. I'll take the [wanted:[term:hot desk]] for {stay} days and see how I get on.{+book}
- scenes: offered listed
  domains: business
  turns: |
    What would I be missing if I took the [wanted:[term:standard tour]] and not the [wanted:[term:VIP]]?{+compare}
    is there a [rank:smaller] one{*another}{*list}
    I keep going back and forth. Give me five minutes and a cup of tea.{+hold}
    Would that be [asked:all right with a pacemaker]?{+amenity}
    I came here for [wanted:[term:acupuncture]] and I'm sticking to it. {day}, please.{+book}
    [asked:price] first pls{?price}{*hold}{+price}
    My son says the [wanted:[term:laser tag]], and it's his birthday, so book that for {people}{+book}
    What was the other one you mentioned, further up?{*another}{*list}
    Nothing with [unwanted:needles], thank you. What does that leave?{*another}{*list}{*decline}
    before i choose, do you have anything at all {day}{+availability}{*hold}
    Is the difference only the length, or do you do more in the [wanted:[term:extended session]]?{+compare}
    I'd want to [asked:meet the trainer beforehand]. Is that allowed?{+amenity}
    Book the [rank:most basic] one, I can always come back for more{+book}
    Sorry, I am confused with so many names. I need only [wanted:photo for passport].{*book}
    Mm. And [asked:how long would I be without my bike]?{?duration}
- scenes: asking
  domains: business
  turns: |
    Mine at {time}, and we'll worry about his afterwards{*book}{*also}
    whichever day [wanted:[term:Jo]] works{*book}{*availability}{*staff}{*any}
    Before we do dates, can I switch to the [wanted:[term:half head]]?{*change}{*another}
    You said the tan needs two days to settle and the party's Saturday, so {day:Thursday}.{*book}
    {people}, unless the [asked:dog counts]?{*book}{*amenity}{*hedge}
    I'd put {day} but is it [asked:dearer at weekends]?{+amenity}{*book}{*hedge}{+price}
    honestly no idea, just tell me whats free{+availability}
    It needs to be before my test, so the sooner the better{+soonest}{*book}
    Would {day} at {time} be convenient to you?{*book}{*availability}
    Only {people:the two children}. I'm just the taxi.{*book}
    Hmm, I've gone off it while you were asking. What else do you do?{+list}{*another}{*decline}
    Not Friday as I first thought, {day:the Monday after}{*book}{*change}
    {time} works if I'm out by five{*book}{+hedge}
    ask me again in a minute, rota's loading{+hold}
    We settled on {day} in the end, after a good deal of shouting{*book}
- scenes: checked confirming
  domains: business
  turns: |
    Yep. That's Mia sorted, her brother's next.{+affirm}{*book}{*also}
    Oh but then I'd have wet hair for the interview. Make it {day}.{*change}{*decline}
    I've just seen the total. Is there anything [bound:under £70]?{*another}{*list}{*change}{*decline}
    yes finally lol{+affirm}{*book}
    Could I see what {time} looks like before I decide?{+availability}{*hold}{*change}
    You have us the wrong way round, this one is for [person:<first-name> <surname>]{*change}{*decline}
    Go ahead, and tell them [note:I may change my mind about the colour on the day]{+affirm}{*book}
    Almost. I wanted the [wanted:[term:two hour hire]].{*change}{*decline}
    No thank you. I have just remembered why I stopped doing yoga.{+decline}
    Is it too late to add my niece? That'd be {people}.{*change}{*join}
    If it's [asked:cancellable] then yes, but is it?{+amenity}{*hold}{*affirm}{+hedge}
    book it book it{+affirm}{*book}
    Let me sleep on it. Please don't reserve anything in the meantime.{+hold}{*decline}
    [shift:15 mins earlier] and you've got a deal{*change}
    I said {day} originally and I should have stuck with it. Use that.{*change}{*decline}{*undo}
    Looks good to me, and to my wife, which matters more{+affirm}{*book}
    Not with [unwanted:[term:Colin]], sorry, should have said. Is anybody else on?{+another}{*decline}{*change}{+staff}
    Nope, wrong time.{+reopen}{*decline}{*change}
- scenes: made
  domains: business
  turns: |
    Lovely. Dad's turn: [wanted:[term:ear wax removal]], as close to mine as you can get{+book}{*thanks}{*has_booking}{+also}{*straight_after}
    one more for my roommate, same everything{+book}{+also}{*same_time}
    I've just read the reviews of the [wanted:[term:night kayak]] and I want that one instead{+change}
    Now that I'm in, what should I [asked:wear]?{+amenity}
    He's seen mine and now he wants a go. Another [wanted:[term:drum lesson]], {day}.{+book}{+also}
    Was there a [rank:cheaper] option I missed?{*list}{*compare}{*another}{*price}
    Right, second cat. [wanted:[term:Booster jab]] at {time}, and [note:she bites].{+book}{+also}
    Could you do my neighbour's windows the same morning? She's [person:<first-name> <surname>], I'm booking it for her.{+book}{+also}
    omg i picked the wrong class{+reopen}{*change}
    Is {time} open too? Thinking of my mom, but I need to ask her.{+availability}{+hold}{*also}
    I shouldn't have booked without asking my physio. Would you take it off again?{+cancel}{*undo}
    And now the follow-up, [shift:two weeks later], as a separate appointment{+book}{+also}
    That's the first of us. The second is vegetarian so she wants the [wanted:[term:pasta class]] on {day}.{+book}{+also}
    Don't change mine, but book my partner with [wanted:[term:Tariq]]{+book}{*has_booking}{+also}
    Will we [asked:be in the same room] if I book her one too?{+amenity}{*hold}{*also}
- scenes: recalled changed
  domains: business
  turns: |
    While you've got it open, bump me up to the [wanted:[term:signature package]]{+change}
    Is what I've booked better than the [wanted:[term:MOT and service]], or should I have had that?{+compare}{*has_booking}
    ok and now I need a new one for my stepson, {day} {time}{+book}{+also}
    [asked:How much] will I owe on the day?{?price}{+price}{+total}
    Having gone from short to long I now want the [wanted:[term:short ride]] again. Sorry.{+change}{*undo}
    Give my slot to my daughter, name [person:<first-name> <surname>]{+change}
    Is [wanted:[term:Ben]] free at that time? I'm only asking, mind.{+availability}{+hold}{*staff}{*same_time}
    The sitter's let me down, so it needs to be [time:during school hours]{+change}
    I've been fretting about it all night and I'd rather not go through with it. Please cancel.{+cancel}
    k. [asked:how long] should i allow{?duration}
    Can you shift it [shift:a week on]? The dress hasn't arrived.{+change}
    Good, that matches my diary at last.{*affirm}{*thanks}
    And I was told that [asked:includes the hire of a helmet]. Still true?{+amenity}{+price}{+covers}
    Please tell the tutor I'll be about ten minutes late, I've cut it fine{+message}{*has_booking}
- scenes: retimed
  domains: business
  turns: |
    I need two back to back, so give me {time} to start with{*book}{*affirm}{+also}{+straight_after}
    Would the [wanted:[term:express version]] fit in any earlier?{+availability}{*another}{*change}
    is that cos she's booked up? what about with [wanted:[term:Nina]]{+availability}{*another}{*change}
    The [rank:earliest] of those, and I'll skip breakfast{*book}{*affirm}{*soonest}
    Will it [asked:still be light] by then?{+amenity}
    Ugh. Okay. Yes.{+affirm}{*book}
    I turned down {time} a moment ago but I'll have it after all{*book}{*affirm}{*change}
    No good, I'm on shift for all of them. Try {day}.{+decline}{*availability}{*change}{*book}
    I shall have to consult my daughter, as she does the driving.{+hold}
    For me both is too late, there is nothing [time:in morning]?{+availability}{*decline}
- scenes: site told answered
  domains: restaurant
  turns: |
    Tasting menu or a la carte, which is better for a fussy eater?{+compare}{*amenity}
    Last time we were by the toilets. Can one [asked:choose a table]?{+amenity}
    Okay, if we can bring our own cake then it's on. {people}, {day}, {time}.{+book}{*hedge}
    I've lost the argument, it's brunch not dinner. Can we have {day} at {time:eleven}{+book}
    is {time} doable for {people} or am i dreaming{+availability}
    Are you [asked:expensive]? It's a first date and I'm paying.{?pricerange}{+price}
    Seeing as the band starts at nine and Dad hates noise, we'll have {time:six thirty} on {day}{+book}
    I need to know about [asked:sesame in the kitchen] before I even look at dates{+amenity}{*hold}
    Right, a table for the grown-ups first, {people} at {time}, then I'll do one for the cousins{+book}{*also}
    Do you have [asked:valet or a lot]?{?parking}
- scenes: site told answered
  domains: hotel
  turns: |
    Is the [wanted:[term:sea view room]] really worth more than the [wanted:[term:courtyard room]] in February?{+compare}{*price}
    We'd be walking the coast path. Have you [asked:somewhere to dry boots]?{+amenity}
    If checkout's at ten we'll need the extra night, so book {stay:four} nights from {day}{+book}
    my sister snores so thats two singles. mine first, {day}, {stay} nights{+book}{*also}
    The other B&B has fallen through, so I'm back. Could you still take {people} on {day}?{+availability}{*book}
    Is it [asked:cheaper booking direct]?{+amenity}{+price}
    Very good. My wife and I have conferred, and should like a room for {stay} nights commencing {day}.{+book}
    Ballpark [asked:cost for a weekend]? Not booking today.{?pricerange}{+hold}{+price}{*total}
- scenes: changing cancelling
  domains: business restaurant hotel
  turns: |
    Hang on, is this mine or my husband's?{+recall}{*hold}
    yes. no. YES.{+affirm}
    Stop, I've had a better idea. Move it to {day}.{+change}{*decline}
    I've talked myself back into the original plan, so no thanks{+decline}{*undo}
    Could I [asked:get it back afterwards] if I regret it?{+amenity}{*hold}
    Please do, and forgive the to-ing and fro-ing{+affirm}
    not till ive heard from the hospital{+hold}{*decline}
    Oh leave it, we'll manage somehow{+decline}
    Does this [asked:affect my friend's booking] at all?{+amenity}{*has_booking}
    Yes, I am sure now, I have thought two times.{+affirm}
- scenes: cancelled
  domains: business
  turns: |
    Good, now book what I should have had in the first place, the [wanted:[term:beginners' course]]{+book}
    My wife says I was hasty. Put it back, would you?{+undo}{*book}
    Could my friend have that slot? Book it under [person:<first-name> <surname>].{+book}
    What's the [rank:cheapest] thing you do? I might manage that instead{*list}{*another}{+price}
    wait i only meant cancel HERS{+undo}{*another}{*cancel}
    Does my [asked:voucher still count] now?{+amenity}
    So there's nothing left in my name, correct?{+recall}{*every}
    New plan: [wanted:[term:spin class]], {day}, {time}{+book}
