# Swaps of a booked service, room or person, new times put as a preference, yeses with a negative word, thanks that take leave, "both", comparisons, sums and paying again, each beside its lookalikes; model-written and model-labelled.
# 1. One thing in place of another, against a second thing and a mere question of price.
- scenes: made made recalled changed
  domains: business
  turns: |
    Could you make mine the [wanted:[term:hot towel shave]]?{+change}
    actually make ours the [wanted:[term:private tasting]], not the [unwanted:[term:group tour]]{+change}
    upgrade mine to [wanted:[term:ceramic coating]] pls{+change}
    Switch it to the [wanted:[term:deep clean]]. I've just looked behind the cooker.{+change}
    Oh, make it the [wanted:[term:luxury pedicure]] instead, I've earned it{+change}
    I wonder whether mine might be the [wanted:[term:extended consultation]] rather than the [unwanted:[term:standard appointment]], as I have quite a list.{+change}
    Please, for me put [wanted:[term:individual lesson]] in the place of [unwanted:[term:evening class]]. I am shy with the people{+change}
    Y'know what, bump ours up to the [wanted:[term:pontoon boat]]{+change}
    can mine be with [wanted:[term:Noor]] not [unwanted:[term:Callum]]{+change}
    I'll have [wanted:[term:Dr Lindqvist]] for that in place of [unwanted:[term:Dr Bell]], she knows my history{+change}
    Turn the [unwanted:[term:safety check]] into a [wanted:[term:full tune-up]], would you{+change}
    Hers had better be the [wanted:[term:de-shedding treatment]]. The [unwanted:[term:bath and brush]] won't touch that coat.{+change}
    downgrade ours to the [wanted:[term:bronze party]], half the class cant come{+change}
    Having seen the photos I want [wanted:the one with the waterfall] and not [unwanted:the lake paddle]. Can ours be changed?{+change}
    Lose the [unwanted:[term:classic lashes]], gimme [wanted:[term:volume lashes]]{+change}
    Ta. On second thoughts I'll go up to the [wanted:[term:double lesson]].{+change}{*thanks}
    Put [wanted:[term:Mateo]] on mine instead{+change}
    Let's have [wanted:both sides of the windows done] in place of [unwanted:outside only]{+change}
    Leave mine as it is and put my sister in for the [wanted:[term:luxury pedicure]]{+book}{+also}{*another}{*hold}
    I'll have the [wanted:[term:hot towel shave]] on top of that{+book}{+also}{*change}{*another}
    can we do the [wanted:[term:private tasting]] too, not instead{+book}{+also}{*another}
    Book me a [wanted:[term:wheel alignment]] to go with it{+book}{+also}{*change}{*another}
    Mine is good. Now for my husband one more, with [wanted:[term:Noor]]{+book}{+also}{*another}
    Out of interest, [asked:how much] is the [wanted:[term:ceramic coating]]?{?price}{+price}
    [asked:what would it cost] to upgrade to the [wanted:[term:pontoon boat]]{?price}{+price}{*compare}
    I'm not changing mine, I only wondered what the [wanted:[term:extended consultation]] [asked:costs].{?price}{+price}{*hold}
    Is [wanted:[term:Mateo]] any [asked:dearer]?{?price}{+price}{*compare}
    If I like it, can I [asked:upgrade when I get there]?{+amenity}
- scenes: made made recalled changed
  domains: hotel
  turns: |
    Make ours the [wanted:[term:garden suite]] instead, it's our ruby wedding after all{+change}
    upgrade to [wanted:[term:deluxe king]]{+change}
    We'll have [wanted:[term:Bracken]] in place of [unwanted:[term:Thistle]] if that's no trouble{+change}
    Can you switch mine to a [wanted:[term:single]]? The [unwanted:[term:double]] is wasted on me.{+change}
    My wife see the picture and now she want [wanted:the room with terrace]. Change ours please{+change}
    Stuff it, the [wanted:[term:treehouse]] rather than the [unwanted:[term:bell tent]]{+change}
    Go ahead and move us up from the [unwanted:[term:studio]] to the [wanted:[term:one-bedroom]]{+change}
    Keep ours, and the in-laws will have [wanted:[term:Bracken]]{+book}{+also}{*another}
    we need a [wanted:[term:single]] besides, for the driver{+book}{+also}{*another}
    [asked:How much] would the [wanted:[term:treehouse]] have been?{?price}{+price}
    Just so I know for next year, what's the [asked:rate] on the [wanted:[term:garden suite]]?{?price}{+price}{*hold}
- scenes: made recalled
  domains: restaurant
  turns: |
    Could ours be the [wanted:[term:chef's counter]] instead?{+change}
    make it the [wanted:[term:champagne tea]] rather than the [unwanted:[term:cream tea]], mum deserves it{+change}
    Switch us to the [wanted:[term:conservatory]], would you, Grandpa feels the draught in the [unwanted:[term:courtyard]]{+change}
    We'd like the [wanted:[term:wine flight]] in addition{*book}{*change}{+also}
    whats the [wanted:[term:champagne tea]] [asked:cost]{?price}{+price}
- scenes: answered answered told
  domains: business
  turns: |
    Go on then, the [wanted:[term:full body massage]] rather than the [unwanted:[term:back and neck]]{+change}{*affirm}{*book}
    Only a fiver more? Switch mine to that.{+change}{*affirm}
    ok upgrade me{+change}{*affirm}
    In that case make it the [wanted:[term:major service]] instead of the [unwanted:[term:interim]] I've just booked{+change}{+has_booking}
    Sold. Ours can be the [wanted:[term:grand prix]], scrap the [unwanted:[term:sprint race]].{+change}{*affirm}
    Ah, is not so much difference. So change the mine to [wanted:[term:keratin treatment]]{+change}
    Very well, you have persuaded me. I shall take the [wanted:[term:full survey]] in place of the [unwanted:[term:valuation]].{+change}{*affirm}{*book}
    yeah swap mine for that one then{+change}{*affirm}
    Alrighty, let's do the [wanted:[term:premium shoot]] instead of the [unwanted:[term:mini session]] we have{+change}{*affirm}
    If she's the one who does curly hair, give mine to [wanted:[term:Folake]]{+change}{*hedge}
    Go on then, the [wanted:[term:scalp massage]] as well{+book}{+also}{*affirm}{*change}
    Only a fiver? Add it on.{*book}{*change}{+also}{*affirm}
    Too rich for me, I'll stick with what I've booked{*decline}{*hold}{+has_booking}
    and the [wanted:[term:grand prix]], [asked:how much] is that one{?price}{+price}{*echo}
- scenes: answered told
  domains: hotel
  turns: |
    Oh go on, the [wanted:[term:sea view double]] rather than the [unwanted:[term:standard double]]{+change}{*affirm}{*book}
    For twenty dollars? Heck, upgrade ours.{+change}{*affirm}
    If [unwanted:[term:Wren]] hasn't a bath then please make ours [wanted:[term:Linnet]]{+change}{*hedge}
    Then we take also the [wanted:[term:twin]], for the childrens{+book}{+also}
    And what does [wanted:[term:Linnet]] [asked:go for]?{?price}{+price}{*echo}
- scenes: changing confirming checked
  domains: business
  turns: |
    Yes, in place of the [unwanted:[term:dry cut]]{+affirm}{+change}{*book}
    yep instead of the [unwanted:[term:mini valet]], dont want two{+affirm}{+change}{*book}
    That's right, it replaces the [unwanted:[term:taster session]] I booked before.{+affirm}{+change}{*book}
    Yes please, the [wanted:[term:hydrafacial]] takes the place of my [unwanted:[term:express facial]]{+affirm}{+change}{*book}
    Instead of, not as well as{+change}{*affirm}{*decline}
    Yes, and the [unwanted:[term:basic wash]] no more, only this one{+affirm}{+change}{*book}
    Yes, on top of the [*wanted:[term:dry cut]]{*affirm}{*book}{*decline}{+also}
    As well as, not instead of{*affirm}{*book}{*decline}{+also}
- scenes: site site told
  domains: business
  turns: |
    Hi, [reference:<code>], can you make mine the [wanted:[term:sports massage]] instead{+change}{+has_booking}{*greet}
    We're down for the [unwanted:[term:short hack]] and we'd like to upgrade to the [wanted:[term:beach ride]]{+change}{+has_booking}
    I booked a [unwanted:[term:check-up]] a little while ago. Would you be good enough to switch it to the [wanted:[term:hygienist]]?{+change}{+has_booking}
    me again. ours is with [unwanted:[term:Stefan]], can it be [wanted:[term:Joy]]{+change}{+has_booking}
    I have booking [reference:<code>] and I prefer [wanted:the big studio] in place of [unwanted:the small]{+change}{+has_booking}
    Got a [unwanted:[term:tire patch]] on the books with you guys, make it a [wanted:[term:tire replacement]]{+change}{+has_booking}
    I'm booked already and I'd like a [wanted:[term:brow tint]] added, ref [reference:<code>]{+has_booking}{*book}{*change}{+also}
    We've a booking with you. [asked:What's the price] of the [wanted:[term:beach ride]], as a matter of interest?{+has_booking}{?price}{+price}
    I need [wanted:my laptop memory upgraded]{+book}
    can someone [wanted:swap my kitchen tap] for a new one{*book}{*offers}{*amenity}
# 2. Only the new day or time, against only the old one.
- scenes: site site told
  domains: business restaurant
  turns: |
    We have a booking but we'd sooner come at {time}{+change}{+has_booking}
    Ref [reference:<code>]. {day} suits us better.{+change}{+has_booking}
    about my booking, id rather do {time} tbh{+change}{+has_booking}
    I've a reservation with you, and on reflection I should much prefer {day}.{+change}{+has_booking}
    Hello, I have reserved already but for us is more comfortable at {time}{+change}{+has_booking}{*greet}
    [reference:<code>] - {time} would work way better for me{+change}{+has_booking}
    We're booked under [person:<surname>] and would be happier with {day} at {time}{+change}{+has_booking}
    I booked earlier, only it turns out {day} is easier for the babysitter{+change}{+has_booking}
    Our booking is [reference:<code>] and we'd just as soon come {day:Sunday}, if it's all the same to you{+change}{+has_booking}
    got a slot with you but {time:half 4} is more my speed{+change}{+has_booking}
    We're in your diary already. Given the traffic we'd be better off at {time}.{+change}{+has_booking}
    My booking's [reference:<code>], I'd prefer the [time:afternoon]{+change}{+has_booking}
    We have a booking at [was:{~time}] but we'd sooner come another time{+change}{+has_booking}{*reopen}
    Ref [reference:<code>]. [was:{~day}] doesn't suit us any more.{*change}{+has_booking}{*reopen}{*cancel}
    im booked [was:{~day}] and id rather not be, can it move{+change}{+has_booking}{*reopen}
    We're coming at [was:{~time}], which suits us nicely. Is there [asked:a cloakroom]?{+has_booking}{+amenity}
    We're down for [was:{~time}] but we'd sooner come at {time}{+change}{+has_booking}
    {day} suits us better than the [was:Monday] we booked{+change}{+has_booking}
    I'd rather cancel [was:{~day}] than mess you about{+cancel}{+has_booking}
    I have reserved for [was:{~time}], I prefer to check that is all ok{+recall}{+has_booking}
    We haven't booked yet, but we'd sooner come at {time} if you have it{*book}{*availability}
- scenes: site site told
  domains: business
  turns: |
    We've got tickets but we'd rather catch the {time:4.15} showing{+change}{+has_booking}
    booking [reference:<code>], we'd rather catch the {time:11 o'clock} sailing{+change}{+has_booking}
    I'm on one of your tours and would prefer to join the {time:2pm} one{+change}{+has_booking}
    My daughter has a [wanted:[term:flute lesson]] booked, and {day} would be kinder with her exams{+change}{+has_booking}
    Hey, I have an appointment, confirmation [reference:<code>]. I'd rather bring the truck in {day}.{+change}{+has_booking}
    Your man is due to sweep our chimney and I'd sooner he came at {time}, after my nap.{+change}{+has_booking}
    I am inscribed in the [wanted:[term:spin class]] but I like more the one of {time:18:30}{+change}{+has_booking}
    We've got tickets for the [was:4.15] showing and we'd rather catch a later one{+change}{+has_booking}{*later}
    we're on the [was:11 o'clock] sailing, where do we [asked:board]{+has_booking}{+amenity}
    We're never going to catch the [was:2pm] tour we booked. What else is there?{+has_booking}{*change}{*availability}{*later}
    Your man is due [was:{~day}] and I'd sooner he [note:used the back door]{+has_booking}{*message}{*change}
    My daughter's [wanted:[term:flute lesson]] is on [was:{~day}], and any other day would be kinder{+change}{+has_booking}{*reopen}{*any}
- scenes: made recalled changed
  domains: business restaurant
  turns: |
    Thinking about it, we'd sooner come at {time}{+change}
    {day} suits us better actually{+change}
    hmm {time} wd be handier{+change}
    My husband says he would rather {day}. I am sorry, he only tells me now.{+change}
    Honestly I'd like {time:6:45} a whole lot better{+change}
    We'd rather catch the {time:5 o'clock} one{+change}
    For me is preferable {day} at {time}{+change}
    I'd feel less rushed with {time}{+change}
    Oh, is it [was:{~time}]? We'd sooner it were later.{+change}{*later}
    [was:{~day}] isn't going to suit after all{*change}{*reopen}{*cancel}
    Good, [*was:{~time}] suits us better than I'd dared hope{*affirm}{*thanks}
    We'd sooner {day} than [was:{~day}]{+change}
- scenes: finding
  domains: business restaurant
  turns: |
    [reference:<code>], and we'd sooner come at {time}{+change}{*has_booking}
    its [reference:<code>]. {day} is better for me{+change}{*has_booking}
    The number is [reference:<code>]. {time} would suit my mother far better.{+change}{*has_booking}
    [reference:<code>], the one at [was:{~time}]{*has_booking}{*recall}
    I'd rather not dig for it. We're the [was:{~day}] booking, name of [person:<surname>].{*has_booking}{*recall}{*decline}
- scenes: site told recalled
  domains: hotel
  turns: |
    We've a room booked but would sooner arrive on {day}{+change}{+has_booking}
    [reference:<code>] checking in {day} works better with our flights{+change}{+has_booking}
    For our reservation we prefer to begin {day}, the ferry is more cheap{+change}{+has_booking}
    We arrive [was:{~day}] and would sooner [note:not be next to the lift]{+has_booking}{*message}{*change}
    Our stay starts [was:{~day}], which has stopped suiting us. May we move it?{+change}{+has_booking}{*reopen}
# 3. Proposals and yeses with a negative word, against noes.
- scenes: site told answered
  domains: business
  turns: |
    Why don't we book the [wanted:[term:pottery taster]] for {day}?{+book}
    why dont you put me in for a [wanted:[term:beard trim]] at {time}{+book}
    Well, why not book it while I'm here{+book}{*affirm}
    Why don't I bring the van in {day} and you can [wanted:look at the exhaust]{+book}{*availability}
    I wouldn't say no to a [wanted:[term:foot massage]] on {day}{+book}{*availability}
    Wouldn't it be simplest to book the [wanted:[term:eye test]] now? {day} at {time}.{+book}
    No harm in booking a [wanted:[term:trial lesson]], is there. Let's do it.{+book}
    Why we don't reserve [wanted:[term:squash court]] for {day}, is good idea{+book}
    Tell you what, why don't we go with the [wanted:[term:family shoot]], {people} of us{+book}
    I can't not try the [wanted:[term:zip line]] now you've said that. Sign me up{+book}
    Why don't we wait until I've seen the forecast{+hold}{*decline}
    Why don't you [asked:open on Mondays]?{?openhours}{+hours}
    why dont you do [asked:acrylics] any more{+amenity}{+offers}
    Let's not book the [*unwanted:[term:pottery taster]] just yet{+hold}{*decline}
    I don't see why I should [asked:pay a deposit]{+amenity}{+price}
- scenes: offered answered
  domains: restaurant hotel
  turns: |
    Why don't we book that one, then{+book}{*affirm}
    why not make it {day} for {people} and get it booked{+book}{*affirm}
    Can't argue with that. Reserve it.{+book}{+affirm}
    I've nothing against it, so do go ahead and book{+book}{+affirm}
    Why don't we look at a different one{+another}{*decline}
    I'd sooner not, it doesn't sound like us{+decline}{*another}
- scenes: confirming confirming checked retimed
  domains: business restaurant hotel
  turns: |
    why not{+affirm}{*book}
    Sure, why not!{+affirm}{*book}
    sure, no problem{+affirm}{*book}
    No objection.{+affirm}{*book}
    no objections here{+affirm}{*book}
    Can't see why not, love{+affirm}{*book}
    I see no reason why we shouldn't.{+affirm}{*book}
    yeah no probs{+affirm}{*book}
    Not a problem, that works on my end{+affirm}{*book}
    Don't mind if I do{+affirm}{*book}
    I won't say no{+affirm}{*book}
    Couldn't be better{+affirm}{*book}
    For us there is no inconvenient, you can do it{+affirm}{*book}
    No arguments from me{+affirm}{*book}
    Aye, why ever not{+affirm}{*book}
    can't fault it, go{+affirm}{*book}
    Nothing to change, it's all as I said{+affirm}{*book}
    That's a no-brainer{+affirm}{*book}
    Neither of us has any objection, so please proceed.{+affirm}{*book}
    Why don't we go with that{+affirm}{*book}
    Why don't you go ahead and book it, hon{+affirm}{+book}
    np, do it{+affirm}{*book}
    better not{+decline}{*hold}
    I think not.{+decline}{*hold}
    No, that is a problem{+decline}
    Can't see it working, love{+decline}{*hold}
    I do object, as it happens. That isn't what I asked for.{+decline}{*reopen}
    Don't think I will{+decline}{*hold}
    I'll have to say no{+decline}{*hold}
    Couldn't be worse for me, sorry{+decline}
    No problem, I'll try somewhere else{+decline}{+hold}{*bye}
    Why don't we just forget it{+decline}{+hold}
    I see no reason to book at that price.{+decline}{+hold}
    sure, but not now{+hold}{*decline}
    For us is not possible, no{+decline}
    Not a chance{+decline}{*hold}
- scenes: changing cancelling
  domains: business restaurant hotel
  turns: |
    No objection, carry on{+affirm}
    sure no problem go ahead{+affirm}
    Can't think of a reason not to{+affirm}
    Why not, it makes no odds to me{+affirm}
    Can't see the point now, leave it be{+decline}{*hold}
    Why don't we keep it as it was{+decline}{*hold}
- scenes: refused
  domains: business restaurant
  turns: |
    No problem, why don't we say {day} then{*book}{*change}{*availability}
    Why not? Your sign says [asked:open till nine]{*amenity}{*hours}{*availability}
# 4. Thanks and praise that take leave, and giving up, against a yes.
- scenes: confirming confirming checked checked retimed
  domains: business restaurant hotel
  turns: |
    Thanks, you've been very helpful. I'll be in touch.{+thanks}{+hold}{*bye}{*decline}
    Lovely, that's all I needed to know. Cheerio{+bye}{*thanks}{*hold}{*decline}
    great thx for checking, bye{+thanks}{+bye}{*hold}{*decline}
    Thank you for your trouble, dear. Good night.{+thanks}{+bye}{*hold}{*decline}
    Awesome, appreciate the info. Have a good one!{+thanks}{+bye}{*hold}{*decline}
    You are very kind, now I know the price. Have nice day{+bye}{*thanks}{*hold}{*decline}
    Brilliant service, I'll bear you in mind{+hold}{*thanks}{*bye}{*decline}
    Perfect, that gives me something to go on. Thanks for your time{+thanks}{*bye}{*hold}{*decline}
    What a clever little system. I shall tell my daughter and she can decide. Goodbye.{+bye}{+hold}{*thanks}{*decline}
    cheers anyway{+thanks}{*bye}{*hold}{*decline}
    Thanks all the same{+thanks}{+decline}{*bye}{*hold}
    Sounds wonderful, maybe one day! Thank you{+thanks}{+hold}{*decline}{*bye}
    good to know theres space, ta ra{+bye}{*thanks}{*hold}{*decline}
    Much obliged for the quote. I'll let you get on.{+thanks}{*bye}{*hold}{*decline}
    You've been a star, I've got what I came for. Off to compare a few others{+hold}{*thanks}{*bye}{*decline}
    Super, thanks for looking into it for me. Take care{+thanks}{+bye}{*hold}{*decline}
    Many thanks for the explanations, I write them down. Until another time{+thanks}{+bye}{*hold}{*decline}
    nice one, that answers my question. laters{+bye}{*thanks}{*hold}{*decline}
    That was quick, I'm impressed. I'll come back when I know my plans.{+hold}{*thanks}{*bye}{*decline}
    Thank you kindly, ma'am, that's all for today{+thanks}{*bye}{*hold}{*decline}
    Thanks, you've been very helpful. Please put it through.{+affirm}{*book}{+thanks}
    Lovely, that's the one I need. Book it and I'll say cheerio{+affirm}{+book}{*bye}
    great thx, yes{+affirm}{*book}{+thanks}
    Yes dear, and thank you for your trouble.{+affirm}{*book}{+thanks}
    Awesome, lock it in. Have a good one!{+affirm}{*book}{*bye}
    You are very kind, I confirm{+affirm}{*book}{*thanks}
    Brilliant service, I'll take it{+affirm}{*book}{*thanks}
    You've been a star. Go for it{+affirm}{*book}{*thanks}
- scenes: retimed retimed refused checked
  domains: business restaurant
  turns: |
    {~time} is too early and {~time} is too late, so I'll leave it{+decline}{+hold}
    Neither 2 nor 4.30 is any good to me. Never mind.{+decline}{+hold}
    cant do {~day} cant do {~day}, forget it{+decline}{+hold}
    I'm at work at {~time}, so we'll have to give it a miss{+decline}{+hold}
    Nine at night is far too late for people of our age. We shan't bother, thank you.{+decline}{+hold}{*thanks}{*bye}
    Shoot, {~day} is my kid's recital. Guess I'll pass.{+decline}{+hold}
    At {~time} I cannot and {~day} I am in travel. So nothing, thank you{+decline}{+hold}{*thanks}{*bye}
    It had to be {~time} or not at all, so no booking for us{+decline}{+hold}
    mornings r out and so is friday. ill go elsewhere{+decline}{+hold}{*bye}
    5 is before I finish and 9.15 is after the last bus. Oh well, thanks for trying{+decline}{+hold}{*thanks}{*bye}
    By {~day} the wedding will have been and gone. Don't worry about it.{+decline}{+hold}
    Who wants to turn out at {~time} on a Sunday? I give up{+decline}{+hold}
    None of those, not the 11, not the 1 and certainly not the 3. I'll manage without.{+decline}{+hold}
    If it's only {~time} or {~time} then we'll skip it this time round{+decline}{+hold}
    Tuesday's dialysis and Thursday's the day centre, so it's not to be.{+decline}{+hold}
    {~time} is too early, have you anything at {time}?{+availability}{*decline}{*book}{*change}
    cant do {~day}, try {day}{*decline}{*availability}{*book}{*change}
    Neither 2 nor 4.30 is any good to me. What else is there?{*decline}{+availability}{*another}
    {time} is later than we'd like but we'll take it{*affirm}{*book}
    At {~time} I cannot, but {time} yes{*decline}{*book}{*change}{*availability}
    Mornings are out, so make it {day} [time:after lunch]{*decline}{*book}{*change}{*availability}
- scenes: retimed refused
  domains: hotel
  turns: |
    {~day} is no use, the conference is over by then. We'll look elsewhere.{+decline}{+hold}{*bye}
    the 14th is too soon and the 21st the kids are back at school so thats that{+decline}{+hold}
    We have holiday only this week, not {~day}. Then we leave it, thanks{+decline}{+hold}{*thanks}{*bye}
    {~day} is no use, but we could manage {day}{*decline}{*availability}{*book}{*change}
# 5. "Both" of two services, against "both" of two people.
- scenes: listed listed answered told
  domains: business
  turns: |
    I'll have both{+book}{+also}{*affirm}
    can i get both on {day}{+book}{+also}{*availability}
    Book the pair of them, please{+book}{+also}
    Both, {day} at {time}{+book}{+also}
    Oh, do both while you've got the car in{+book}{+also}
    I should like to have the two of them done at one visit, if that can be arranged.{+book}{+also}{*availability}{*straight_after}
    I want make the both, is only for {people:me}{+book}{+also}
    Let's go ahead and do 'em both{+book}{+also}{*affirm}
    She needs both, poor old thing, she's been in the brambles{+book}{+also}
    Have you room for both treatments on {day}?{+availability}{+also}
    the pair of them, one after the other{*book}{+also}{+straight_after}
    Both of those for {people:both of us}{+book}{+also}
    Put me in for both classes, I'm feeling brave{+book}{+also}
    [asked:How much] for the pair of them?{?price}{+price}{+total}{*also}
    [asked:what would both cost] me{?price}{+price}{+total}{*also}
    [asked:How long] would you need to do both?{?duration}{*also}
    It's for {people:both of us}{*book}
    can u fit {people:us both} in on {day}{*book}{+availability}
    Book {people:the pair of us} in, please{+book}
    {people:Both of us}, {day} at {time}{+book}
    {people:My wife and I} would both like the [wanted:[term:reflexology]].{+book}
    We come {people:the both}, me and my brother, for the [wanted:[term:kayak tour]]{+book}
    Just the [wanted:[term:sauna]], but for {people:the two of us}{+book}
    [asked:How much] for {people:the pair of us}?{?price}{+price}{+total}
    Both sound fine, whichever's free{+any}{*book}{*availability}
    I don't fancy either, they're both too long{+decline}{*another}
    Do both [asked:need a patch test]?{+amenity}{*compare}{*among}
- scenes: asking
  domains: business
  turns: |
    {day}, and I meant both services, not just the first{*book}{+also}
    {time} for both jobs if you can{*book}{+also}{*availability}
    Only {people:one person}, but I'm having the pair of them{*book}{+also}
    {people:both of us} are coming{*book}
    Oh, {people:the pair of us}, we go everywhere together{*book}
    {day} is good, we're both off work{*book}
- scenes: listed answered
  domains: hotel
  turns: |
    We'll need the pair of them, from {day}{+book}{+also}
    book both, one's for my parents{+book}{+also}
    One room will do for {people:both of us}{*book}
    [wanted:[term:The Granary]], for {people:us both}, {stay} nights{+book}
# 6. Comparisons with a negation, and short questions for a sum.
- scenes: site told listed answered offered
  domains: business
  turns: |
    What does the [wanted:[term:full service]] have that the [wanted:[term:interim service]] hasn't?{+compare}{*covers}{*price}
    whats in the [wanted:[term:deluxe groom]] that isnt in the [wanted:[term:standard groom]]{+compare}{*covers}{*price}
    What can [wanted:[term:osteopathy]] do that [wanted:[term:physiotherapy]] can't?{+compare}
    Is there anything the [wanted:[term:express facial]] doesn't cover that the [wanted:[term:signature facial]] does?{+compare}{*covers}{*price}
    Pray, what would I learn on the [wanted:[term:weekend course]] that I shouldn't on the [wanted:[term:taster]]?{+compare}
    What has [wanted:[term:premium wash]] what [wanted:[term:normal wash]] has not?{+compare}{*covers}{*price}
    So what don't I get with the [wanted:[term:day pass]] that I would with the [wanted:[term:spa day]]?{+compare}{*covers}{*price}
    Why would I pick [wanted:[term:balayage]] and not [wanted:[term:foils]]?{+compare}
    Aren't the [wanted:[term:deep clean]] and the [wanted:[term:end of tenancy clean]] the same thing?{+compare}
    i dont get how [wanted:[term:biab]] is any different to [wanted:[term:gel]]{+compare}
    What do y'all check in the [wanted:[term:full inspection]] that you don't in the [wanted:[term:walk-through]]?{+compare}{*covers}{*price}
    What do you see on [wanted:the long tour] that you never get to on [wanted:the short one]?{+compare}
    If [wanted:[term:wet cut]] isn't just [wanted:[term:dry cut]] with water, what is it?{+compare}
    what's the dearer one got that the other hasn't{+compare}{*covers}{*price}
    I don't want the [unwanted:[term:interim service]], I want the [wanted:[term:full service]]{*book}{*change}{*decline}
    Don't book the [*wanted:[term:deluxe groom]] yet, I haven't asked my partner{+hold}{*decline}
    What have you got that isn't a [unwanted:[term:facial]]?{+list}{*another}{*among}
    Doesn't the [wanted:[term:day pass]] [asked:include lunch]?{+amenity}{+price}{+covers}
- scenes: confirming checked
  domains: business
  turns: |
    What's the [wanted:[term:gold valet]] got that the [wanted:[term:silver valet]] hasn't?{+compare}{*covers}{*price}
    what does a [wanted:[term:restyle]] get me that a [wanted:[term:trim]] doesnt{+compare}{*covers}{*price}
    Would a [wanted:[term:private lesson]] teach him anything the [wanted:[term:puppy class]] won't?{+compare}
    No, not the [unwanted:[term:gold valet]], it hasn't got what I need. Leave it.{+decline}{+hold}
- scenes: site listed offered checked
  domains: hotel
  turns: |
    What has [wanted:[term:Juniper]] got that [wanted:[term:Rowan]] hasn't?{+compare}
    What does the [wanted:[term:executive king]] come with that the [wanted:[term:classic king]] doesn't?{+compare}{*covers}{*price}
    what is missing in [wanted:[term:economy double]] that is not missing in [wanted:[term:comfort double]]{+compare}
    Isn't the [wanted:[term:lodge]] much the same as the [wanted:[term:cabin]]?{+compare}
    Not [unwanted:[term:Rowan]], it hasn't got a view{*decline}{*another}
- scenes: checked confirming answered made told
  domains: business hotel restaurant
  turns: |
    [asked:total]?{?price}{+price}{+total}
    and [asked:all in]?{?price}{+price}{+total}
    [asked:Altogether]?{?price}{+price}{+total}
    So [asked:in total]?{?price}{+price}{+total}
    [asked:grand total] pls{?price}{+price}{+total}
    Which [asked:comes to]?{?price}{+price}{+total}
    And [asked:for the lot]?{?price}{+price}{+total}
    [asked:Out the door]?{?price}{+price}{+total}
    ok and [asked:the sum]{?price}{+price}{+total}
    [asked:All told], dear?{?price}{+price}{+total}
    and [asked:everything together] is?{?price}{+price}{+total}
    [asked:Making what] overall?{?price}{+price}{+total}
    [asked:final figure]{?price}{+price}{+total}
    [asked:each]?{?price}{+price}{*covers}
    and [asked:the deposit]?{+amenity}{+price}{*echo}
    is [asked:tax in that]{+amenity}{+price}{+covers}
- scenes: confirming checked
  domains: business hotel restaurant
  turns: |
    totally{+affirm}{*book}
    I'm all in{+affirm}{*book}
    {people} in total{*change}{*book}{*decline}
    We're {people} altogether{*change}{*book}{*decline}
# 7. Paying again, extras and failed jobs, against the cost of cancelling.
- scenes: site site told answered
  domains: business
  turns: |
    If the car fails, do I [asked:pay again for the retest]?{+amenity}{+price}{*covers}
    do i still [asked:pay if you cant fix it]{+amenity}{+price}
    Supposing the stain doesn't come out, am I [asked:charged regardless]?{+amenity}{+price}
    If the wasps come back, is the [asked:second visit free]?{+amenity}{+price}{*covers}
    My filling fell out last time. Would I have to [asked:pay twice] if it happened again?{+amenity}{+price}
    If I not pass the exam, I must [asked:pay another time the course]?{+amenity}{+price}
    Is there an [asked:extra charge if the job runs over]?{+amenity}{+price}{*covers}
    what if the colour doesnt take, is [asked:redoing it] on me or you{+amenity}{+price}
    Do y'all [asked:bill for the diagnostic] if nothing turns up?{+amenity}{+price}
    Should my bowl crack in the kiln, shall I be [asked:charged for making another]?{+amenity}{+price}
    If you can't recover the files do I [asked:lose my money]?{+amenity}{+price}
    Is there a [asked:penalty for bringing the bikes back muddy]?{+amenity}{+price}
    will it [asked:cost more if he's matted]{+amenity}{+price}
    If the passport office rejects the photos, do you [asked:retake them for nothing]?{+amenity}{+price}
    Do we [asked:pay for a second go] if we don't escape in time?{+amenity}{+price}
    The drain's blocked again a week after you cleared it. Am I [asked:paying another call-out]?{+amenity}{+price}{*message}
    If we see no dolphins, is there [asked:any money back]?{+amenity}{+price}
    If the part doesn't turn up and you have to come back, is that [asked:two lots of labour]?{+amenity}{+price}
    Any [asked:surcharge for a third-floor walk-up]?{+amenity}{+price}{*covers}
    If I cancel the test, do I [asked:pay again to rebook]?{+amenity}{+price}{+forfeit}
    do i still [asked:pay if i cant make it]{+amenity}{+price}{+forfeit}
    Supposing I'm poorly and don't come, am I [asked:charged regardless]?{+amenity}{+price}{+forfeit}
    If I not come to the lesson, I must [asked:pay it the same]?{+amenity}{+price}{+forfeit}
    Is there an [asked:extra charge for calling it off] on the morning?{+amenity}{+price}{+forfeit}
    Do y'all [asked:bill for a no-show]?{+amenity}{+price}{+forfeit}
    If I get it going myself and don't need you after all, do I [asked:lose my deposit]?{+amenity}{+price}{+forfeit}
    If we back out of the boat trip, is there [asked:any money back]?{+amenity}{+price}{+forfeit}
    what if i forget and miss it, is the [asked:whole fee] on me{+amenity}{+price}{+forfeit}
- scenes: made confirming checked recalled
  domains: business
  turns: |
    And if it breaks again, do I [asked:pay all over again]?{+amenity}{+price}
    [asked:any charge if it turns out to be beyond repair]?{+amenity}{+price}
    If one session isn't enough, is the [asked:top-up extra]?{+amenity}{+price}{*covers}
    What do I [asked:owe if she won't sit still and you can't finish]?{+amenity}{+price}
    I paid online, so I won't be [asked:charged again at the desk], will I?{+amenity}{+price}
    And if I drop out, do I [asked:pay the lot anyway]?{+amenity}{+price}{+forfeit}
    What do I [asked:owe if I can't get her in the carrier and we don't come]?{+amenity}{+price}{+forfeit}
    I paid online, so would I [asked:get it back if I cancelled]?{+amenity}{+price}{+forfeit}
- scenes: site told made checked
  domains: hotel
  turns: |
    If we go out for the day, do we [asked:pay for parking a second time]?{+amenity}{+price}{*covers}
    is there a [asked:fee if the dog chews something]{+amenity}{+price}
    My card failed the first time. Have I been [asked:charged twice]?{+amenity}{+price}{*has_booking}
    If our flight's scrubbed and we never arrive, do we [asked:pay for the first night]?{+amenity}{+price}{+forfeit}
    is there a [asked:fee if we pull out]{+amenity}{+price}{+forfeit}
- scenes: site told made checked
  domains: restaurant
  turns: |
    If I send a steak back, do I [asked:pay for the new one]?{+amenity}{+price}
    At the buffet, we [asked:pay more if we leave food] on the plate?{+amenity}{+price}
    If we give the table back the night before, do we [asked:pay anything]?{+amenity}{+price}{+forfeit}
