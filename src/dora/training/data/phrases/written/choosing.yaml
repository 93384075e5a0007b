# Choosing among a business's services, rooms and staff: comparing, ranking, budgets, picking and rejecting. Model-written and model-labelled.
# Two things compared, by name or by description.
- scenes: site site listed answered told
  domains: business
  turns: |
    [wanted:[term:balayage]] vs [wanted:[term:foils]]?{+compare}
    I never know what to ask for. Is a [wanted:[term:gloss]] the same thing as a [wanted:[term:toner]] or are they different?{+compare}
    whats the diff between [wanted:[term:shellac]] and [wanted:[term:BIAB]]{+compare}
    Would you be so kind as to explain how the [wanted:[term:interim service]] differs from the [wanted:[term:major service]]? My late husband always dealt with the car.{+compare}
    [wanted:[term:Swedish]] or [wanted:[term:deep tissue]], help{+compare}
    Please, what is different from [wanted:[term:Hatha]] to [wanted:[term:Vinyasa]]? I am not understanding the names{+compare}
    We can't make our minds up between [wanted:the yurt] and [wanted:the little hut on wheels]{+compare}
    how does [wanted:[term:Kingfisher Lodge]] stack up against [wanted:[term:Otter Cabin]]{+compare}
    My sister swears by [wanted:[term:reformer]] but I've only ever done [wanted:[term:mat pilates]]. How different are they really?{+compare}
    pros and cons of [wanted:the single kayak] and [wanted:the double]?{+compare}
    What do I get with the [wanted:[term:Gold Valet]] that I don't with the [wanted:[term:Silver]]?{+compare}{*covers}{*price}
    is [wanted:the pirate one] anything like [wanted:the bank robbery one]{+compare}
    Hey there, trying to decide between [wanted:[term:Studio A]] and [wanted:[term:Studio B]] for our EP, can you lay them side by side{+compare}{*greet}
    [wanted:[term:skin fade]], [wanted:[term:taper]], whats the difference lol{+compare}
    Is the [wanted:[term:full groom]] worth it over a [wanted:[term:bath and tidy]]? He's only going to roll in something again.{+compare}
    compare [wanted:[term:classic lashes]] with [wanted:[term:hybrids]] pls{+compare}
    I've a voucher from work and I'm dithering: [wanted:the one with the hot stones] or [wanted:the one with the oils]?{+compare}
    should i do [wanted:[term:wheel throwing]] or [wanted:[term:hand building]]{+compare}
    Could you tell me what sets the [wanted:[term:Reserve Tasting]] apart from the [wanted:[term:Estate Tasting]]?{+compare}
    [wanted:private lesson] versus [wanted:group], what changes{+compare}
    The lender says I need a survey and I haven't a clue. [wanted:[term:Level 2]] or [wanted:[term:Level 3]], how do they differ?{+compare}
    Are the [wanted:[term:Loft]] and the [wanted:[term:Boardroom]] much of a muchness?{+compare}
    Torn between [wanted:the sunset cruise] and [wanted:the seal trip] tbh{+compare}
    why would someone pick [wanted:[term:air polish]] over a regular [wanted:[term:scale and polish]]{+compare}
    My son is [age:17] next month and we're arguing about [wanted:[term:manual lessons]] against [wanted:[term:automatic lessons]]. Can you give me a rundown of both?{+compare}
    difference [wanted:[term:mini session]] / [wanted:[term:family portrait]]{+compare}
    Is there much in it between [wanted:the grass pitch] and [wanted:the hardstanding]?{+compare}
    Do I need the [wanted:[term:initial assessment]] or the [wanted:[term:follow-up]]? I can't tell them apart from the website.{+compare}
    ok so [wanted:[term:tune-up]] and [wanted:[term:overhaul]], talk me thru them{+compare}
    How do [wanted:[term:Heron]], [wanted:[term:Teal]] and [wanted:[term:Moorhen]] compare?{+compare}
    I like to know if [wanted:[term:bouldering intro]] is same like [wanted:[term:top rope course]] or no{+compare}
    Y'all list a [wanted:[term:deep clean]] and a [wanted:[term:move-out clean]] and they sound identical to me. What am I missing?{+compare}
    which is [rank:cheaper], [wanted:[term:gel]] or [wanted:[term:acrylics]]{+compare}{+price}
    Is [wanted:[term:Bramble]] [rank:bigger] than [wanted:[term:Foxglove]]?{+compare}
    I've only got my lunch break, so which is [rank:quicker], the [wanted:[term:express facial]] or the [wanted:[term:back and neck]]?{+compare}
    [wanted:the tomb] or [wanted:the submarine], which ones [rank:harder]{+compare}
    Of the [wanted:[term:beach ride]] and the [wanted:[term:woodland hack]], which is the [rank:longer], please?{+compare}
    does the [wanted:[term:Luton]] come out [rank:dearer] than the [wanted:[term:Transit]]{+compare}{+price}
    Who's [rank:more experienced], [wanted:[term:<first-name>]] or [wanted:[term:<first-name>]]?{+compare}
    Our tabby is a big lad and hates being cooped up. Which is [rank:roomier], the [wanted:[term:garden pen]] or the [wanted:[term:penthouse]]?{+compare}
    what costs [rank:less] [wanted:hiring a paddleboard] or [wanted:taking a canoe out]{+compare}{+price}
    Which would be [*rank:better] for a stiff neck, [wanted:[term:osteopathy]] or [wanted:[term:acupuncture]]?{+compare}
    is [wanted:the ghost walk] [rank:shorter] than [wanted:the history one]? dad's knees aren't great{+compare}
    [asked:price] difference between [wanted:[term:half head]] and [wanted:[term:full head]]?{+compare}{?price}{+price}
    [asked:How much] is the [wanted:[term:Grand Prix]] compared with the [wanted:[term:arrive and drive]]?{+compare}{?price}{+price}
    [asked:how long] is the [wanted:[term:brewery tour]] vs the [wanted:[term:brew day]]{+compare}{?duration}
    For {people}, would you go [wanted:[term:safari tent]] or [wanted:[term:treehouse]]?{+compare}
    We're coming {day} and can't decide, [wanted:[term:archery]] or [wanted:[term:axe throwing]]. How do they compare?{+compare}{*book}
    Not booking yet, just curious how [wanted:[term:microblading]] differs from [wanted:[term:powder brows]]{+compare}{+hold}
    [wanted:indoor court] v [wanted:outdoor court], any real difference?{+compare}
    The optician I used to go to only had one kind. What's the distinction between your [wanted:[term:standard eye test]] and the [wanted:[term:enhanced exam]]?{+compare}
    help me choose, [wanted:[term:salsa]] or [wanted:[term:bachata]]{+compare}
    is [wanted:[term:float pod]] basically just [wanted:[term:float room]] with a lid{+compare}
    It's for my dad's 70th and he loves birds. Weigh up the [wanted:[term:Hawk Walk]] and the [wanted:[term:Owl Encounter]] for me would you{+compare}
    Can't work out if I want [wanted:the pasta class] or [wanted:the bread one]{+compare}
    What's the step up from the [wanted:[term:hot desk]] to the [wanted:[term:dedicated desk]]?{+compare}
    [wanted:[term:sunrise flight]] against [wanted:[term:evening flight]], is there anything to choose between them{+compare}
    Good afternoon. I should be glad to know in what respect a [wanted:[term:pitch raise]] differs from an ordinary [wanted:[term:tuning]].{+compare}{*greet}
    wats [*rank:better] [wanted:[term:laser tag]] or [wanted:[term:paintball]]{+compare}
# Comparing or sifting what we just named.
- scenes: listed listed answered
  domains: business
  turns: |
    how are they different{+compare}
    They all sound the same to me, what's the actual difference?{+compare}
    Sorry, I'm none the wiser. Could you explain how those differ from one another?{+compare}
    whats the difference tho{+compare}
    can I see them side by side{+compare}
    Is there much between them?{+compare}
    what makes one different from the other{+compare}
    My wife normally does all this and she's away till Sunday, so you'll have to tell me what separates them.{+compare}
    which of those is [rank:cheapest]{*compare}{+price}
    Out of that lot, which is the [rank:biggest]?{*compare}
    and the [rank:shorter] of the two is?{*compare}
    Which of them [rank:lasts longest]? I want to make an afternoon of it.{*compare}
    which of these [rank:costs least]{*compare}{+price}
    Of the ones you mention, which would be the [rank:least expensive]? I'm on a pension, you see.{*compare}{+price}
    which of em is [rank:quickest]{*compare}
    Which one [rank:sleeps the most]?{*compare}
    of those whats the [rank:priciest]{*compare}{+price}
    Which from these is [rank:more cheap] please{*compare}{+price}
    which of the three is [rank:smallest]{*compare}
    Which of those has [wanted:a hot tub]?{*list}{*compare}{*amenity}{+among}
    do any of them come with [wanted:a drum kit]{*list}{*compare}{*amenity}{+among}
    Which of those is [wanted:dog friendly]? We can't leave Biscuit with the neighbours again after last time.{*list}{*compare}{*amenity}{+among}
    which ones are [wanted:indoors]{*list}{*compare}{*amenity}{+among}
    Mum uses a chair these days so which of them is [wanted:step free]?{*list}{*compare}{*amenity}{+among}
    which of those includes [wanted:a blow dry]{*list}{*compare}{*amenity}{+among}{*covers}{*price}
    Any of those got [wanted:a projector]?{*list}{*compare}{*amenity}{+among}
    which of the two has [wanted:its own bathroom]{*list}{*compare}{*amenity}{+among}
    I burn the second I step outside. Which of those boats has [wanted:a canopy]?{*list}{*compare}{*amenity}{+among}
    which of those is free {day}{+availability}{*list}
    Are any of them open at {time} {day}?{+availability}{*list}
    Which of those could you do {day} [time:morning]? I'm not fussy, I just need it done before the wedding.{+availability}{*list}{*book}
    which of them can see me soonest{+soonest}{*availability}
    which of those takes {people}{*list}{*compare}{+among}
    Which of these is [bound:under £40]?{*list}{*compare}{*among}{*price}
    are any of those [bound:less than an hour]{*list}{*compare}{*among}
    Of those, which is available for {stay} nights from {day}?{+availability}{*list}
    [asked:how much] is each of those{?price}{*compare}{+price}
    And [asked:how long] does each one take?{?duration}{*compare}
# Ranks.
- scenes: site site listed answered told
  domains: business
  turns: |
    [rank:cheapest] option?{+price}
    What's your [rank:biggest] [wanted:cabin]?
    whats the [rank:longest] [wanted:massage] u do
    I've got a train to catch so what's the [rank:shortest] [wanted:tour] you run?
    Money's tight this month after the boiler packed in, what is the [rank:least expensive] [wanted:haircut]?{+price}
    which [wanted:room] is [rank:largest]
    Might I enquire which of your [wanted:boats] is the [rank:smallest]?
    It's our 25th and I want to push the boat out. What's the [rank:most expensive] package you've got?{+price}
    [rank:quickest] [wanted:car wash]?
    which [wanted:escape room] is the [rank:hardest]? we've done about forty and never lost
    What's the [rank:easiest] [wanted:trail ride]?
    Which is your [rank:most affordable] [wanted:storage unit]{+price}
    whats ur [rank:lowest priced] [wanted:facial]{+price}
    Who is your [rank:most senior] [wanted:stylist]?{*staff}
    I want know which [wanted:course] is [rank:most short], because I go back to my country soon
    Tell me the [rank:dearest] and I'll work down from there{+price}
    what's the [rank:most popular] thing people go for
    Which [wanted:pitch] is [rank:closest] to the showers?
    We're moving a three bed house ourselves, God help us. Which [wanted:van] [rank:holds the most]?
    [rank:longest] [wanted:lesson] you offer?
    which [wanted:studio] has the [rank:most space]
    Student here, so whatever [rank:costs the least], what would that be{+price}
    What is the [rank:top of the range] [wanted:valet]?
    Baby's a light sleeper. Which of the [wanted:pods] is [rank:quietest]?
    which treatment takes the [rank:least time]
    Your [rank:fanciest] [wanted:suite] for cats, what's it called?
    whats the [rank:best value] [wanted:photo package]{*price}
    Which [wanted:class] is the [rank:gentlest]? I'm six months on from a hip replacement and don't want to overdo it.
    [rank:cheepest] way to [wanted:get my nails done]{+price}
    Which of your [wanted:tastings] goes on [rank:longest]
    what's the [rank:smallest] [wanted:meeting room] that'll take {people}
    [rank:Cheapest] [wanted:lodge] with [wanted:a log burner]?{+price}{*among}
    I need the [rank:biggest] [wanted:kennel] there is, he's a Great Dane{*book}
    [asked:How much] is your [rank:cheapest] [wanted:groom]?{?price}{+price}
    what does the [rank:largest] [wanted:hall] [asked:cost]{?price}{+price}
    [asked:How long] is the [rank:shortest] [wanted:flight]? I'm not sure my nerves would stand much.{?duration}
    what's the [rank:cheapest] thing free {day}{+availability}{+price}
    Is your [rank:biggest] [wanted:karaoke booth] available {day} at {time}?{+availability}
    Book me the [rank:cheapest] [wanted:massage] {day} at {time}{+book}
    I'd like your [rank:longest] [wanted:sauna session] on {day} please, it's been that kind of week{+book}
    can we get the [rank:largest] [wanted:chalet] for {stay} nights from {day}, there's {people} of us{+book}
    put me down for the [rank:shortest] [wanted:surf lesson], {day} [time:afternoon]{+book}
    I'll have whichever [wanted:barber] is [rank:cheapest], {day} {time}{+book}{+any}
    Kindly reserve the [rank:smallest] of your [wanted:practice rooms] for {day} at {time}, in the name of [person:<first-name> <surname>].{+book}
    When's the next opening for your [rank:quickest] [wanted:bike service]?{+soonest}{*availability}
- scenes: offered offered answered listed
  domains: business
  turns: |
    ouch. anything [rank:cheaper]?{*another}{*decline}{*price}
    That's a bit steep for me I'm afraid, is there something [rank:less pricey]?{*another}{*decline}{*price}
    got a [rank:bigger] one{*another}
    We'd be rattling around in that. Have you anything [rank:smaller]?{*another}{*decline}
    is there a [rank:longer] version{*another}
    Ninety minutes is too long, I've the school run at three. Something [rank:shorter]?{*another}{*decline}
    need [rank:more room] than that{*another}{*decline}
    Hmm, do you do a [rank:more basic] one{*another}
    too much money for me sorry. you have [rank:more cheap]?{*another}{*decline}{*price}
    What's the next size [rank:up]?{*another}
    anything [rank:quicker] than that, I'm on a meter{*another}
    Sounds a bit full on for a bunch of accountants. Is there an [rank:easier] one?{*another}{*decline}
    Yikes, I was thinking [rank:less expensive] than that{*another}{*decline}
    something a touch [rank:larger] for {people} maybe?{*another}
    It's her fortieth so I don't mind spending. Have you got anything [rank:posher]?{*another}
    any [rank:cheaper] ones on {day}{*another}{*availability}{*price}
    Is that the [rank:cheapest] you do?{*another}{+price}
    is that your [rank:biggest]{*another}
    I'll take the [rank:cheaper] one{+book}
    go with the [rank:longest]{*book}
    the [rank:bigger] of the two, {day} for {stay} nights{*book}
    Oh go on, you only live once. Book the [rank:dearer] one for {day}.{+book}
    [rank:shortest] one pls, {time}{*book}
    whichever's [rank:cheapest] is fine by me{*book}{+any}
    We'd better have the [rank:largest], as my brother-in-law has now invited himself and that makes {people:nine}.{*book}
    lets do the [rank:smaller] one {day} at {time}{+book}
    The [rank:least expensive] will do nicely, thank you{*book}{*thanks}
    gimme the [rank:quickest] one{*book}
# Budgets and other bounds.
- scenes: site site listed answered told offered
  domains: business
  turns: |
    anything [bound:under £30]?{*list}{*among}
    I've got [bound:$75] to spend, what can I get{*list}
    My daughter gave me a voucher for Christmas and I'd rather not top it up. What treatments are [bound:£60 or less]?{*list}{*among}
    [wanted:cabins] [bound:below 120 a night]{*list}
    budget is [bound:about fifty quid]{*list}
    What have you got [bound:between £20 and £45]?{*list}{*among}
    We can't really go [bound:over $200], what does that leave us{*list}
    [bound:40 bucks max]{*list}
    Is there a [wanted:facial] for [bound:less than €70]?{*list}{*among}
    The committee has allowed us [bound:no more than £150], so which of the [wanted:halls] could we afford?{*list}{*among}
    do u have any [wanted:classes] [bound:under a tenner]{*list}{*among}
    I can pay [bound:maximum 35 euro], which [wanted:lesson] is possible{*list}{*among}
    [wanted:headshots] for [bound:$100 or under], doable?{*list}
    Looking for a [wanted:boat] for {people}, [bound:up to £90]{*list}{*book}{*availability}
    what would [bound:£25 a head] get us{*list}
    Nothing [bound:above eighty pounds], please. What are my choices?{*list}
    Work's paying but they cap it at [bound:£40 an hour]. Which [wanted:meeting rooms] come in under that?{*list}{*among}
    show me stuff [bound:cheaper than $50]{*list}
    Which [wanted:tours] are [bound:under two hours]?{*list}{*among}
    I need something that takes [bound:no more than 30 minutes], I'll have the baby with me and she won't nap longer{*list}
    any [wanted:massages] [bound:over an hour]{*list}{*among}
    a [wanted:ride] lasting [bound:at least 90 mins]?{*list}
    what can you do in [bound:45 minutes or less]{*list}
    which [wanted:lodges] sleep [bound:more than six]{*list}{+among}
    Have you a [wanted:room] that seats [bound:at least 20]?{*list}{+among}
    [rank:longest] [wanted:massage] I can get for [bound:under £70]
    What's the [rank:biggest] [wanted:unit] [bound:within $150 a month]?
    Anything [bound:under £100] free on {day}?{+availability}{*list}
    is there a [wanted:pitch] [bound:for 30 or less] available {day}, {stay} nights{+availability}
    Please book me a [wanted:manicure] {day} at {time}, whichever kind is [bound:under $45]{+book}{+any}
    I'd like to [wanted:get the dog clipped] on {day} but I need to keep it [bound:below £55]{+book}{*hedge}
    we want [wanted:a hot tub] and we've got [bound:£180 a night tops]{*list}
    skint till payday so [bound:twenty quid] is my limit, any [wanted:cuts] for that{*list}
    somewhere [bound:around the £60 mark] would be ideal{*list}
    Secret Santa rules say [bound:not more than $25]. Which [wanted:workshops] qualify?{*list}{*among}
    I was hoping to stay [bound:south of 300 dollars]{*list}
    [wanted:bike hire], [bound:£15 to £25], what is there{*list}
    After the vet's bill last month I daren't spend [bound:more than £35]. Is there anything at all?{*list}
# What suits a party or a beginner.
- scenes: site site listed told answered
  domains: business
  turns: |
    which one for {people}?{*list}{*among}
    There's {people} of us, which [wanted:room] should we go for?{*list}{*among}
    What would fit {people:two adults and three kids}?{*list}{*among}
    We're {people:three couples} who've been going away together since college. Which of your [wanted:cottages] would take us all?{*list}{+among}
    what [wanted:boat] do we need for {people} people{*list}{*among}
    Hen do, {people:14} of us, what would you suggest{*list}
    which [wanted:tent] is big enough for {people:me, my wife and our two boys}{*list}{+among}
    We are {people} persons with [wanted:a small dog]. Which house is good for us?{*list}{+among}
    [*rank:best] [wanted:game] for just {people:the two of us}?{*list}
    I'm organising a team offsite for {people} and need [wanted:a whiteboard]. Which space works?{*list}{+among}
    {people:five} piece band, which [wanted:studio]{*list}{*among}
    What have you got that sleeps {people} and has [wanted:a lake view]?{*list}{+among}
    which [wanted:booth] would hold {people} on {day} [time:evening]{*list}{*availability}{*among}
    It's only {people:me}, so which of the [wanted:huts] makes sense?{*list}{*among}
    Pray which of your [wanted:carriages] would accommodate a party of {people}?{*list}{+among}
    what's free for {people} {day} at {time}, don't mind which{+availability}{*list}{+any}
    Family reunion, headcount stands at {people:22} and we're thinking {day}. What can handle that many?{*list}{*availability}{*among}
    which is [wanted:good for beginners]{*list}{*amenity}{+among}
    I've never been on a horse in my life. Which ride is [wanted:for complete novices]?{*list}{*amenity}{+among}
    what would you recommend [wanted:for a first timer]{*list}{*amenity}{*among}
    Total newbie, two left feet. Which class is [wanted:for people who've never danced]?{*list}{*amenity}{+among}
    Which of the courses is [wanted:suitable for children]? Mine are [age:7 and 9].{*list}{*amenity}{+among}
    something [wanted:for a [age:6 year old]]?{*list}{*amenity}{*among}
    I am beginner in the swimming, 43 years. Which lesson is [wanted:for adult beginner]?{*list}{*amenity}{+among}
    which massage is [wanted:ok in pregnancy]{*list}{*amenity}{+among}
    My grandson is staying for half term and gets bored in five minutes. What do you have [wanted:for teenagers]?{*list}{*amenity}{+among}
    which room is [wanted:not too scary]{*list}{*amenity}{+among}
    I got to grade 5 about twenty years ago and haven't touched it since. Which lessons are [wanted:for returners]?{*list}{*amenity}{+among}
    whats the right groom [wanted:for a puppy]{*list}{*amenity}{*among}
    Which facial suits [wanted:sensitive skin]?{*list}{*amenity}{+among}
    Been climbing for years so I don't need the basics, what's there [wanted:for advanced climbers]{*list}{*amenity}{+among}
    which package is meant [wanted:for a kids birthday party], about {people:12} of them{*list}{*amenity}{+among}
    Which instructor is [wanted:good with nervous drivers]? Failed twice and cried both times.{*list}{*amenity}{+among}{*staff}
    any of the tours [wanted:ok with a pushchair]{*list}{*amenity}{+among}
    what should I pick if I've [wanted:never shot before]{*list}{*amenity}{*among}
    We've [wanted:never sailed], there's {people} of us, and we're here till the end of the month. Where do we start?{*list}{*amenity}
    Is [wanted:[term:Flow]] or [wanted:[term:Yin]] [*rank:better] for someone who's never done yoga?{+compare}
    with {people} players do we want [wanted:[term:The Vault]] or [wanted:[term:Cell Block]]{+compare}
    Would the [*wanted:[term:Discover Scuba]] be [asked:all right for a beginner]?{+amenity}
    is the [*wanted:[term:junior quad trek]] [asked:suitable for a [age:10 year old]]{+amenity}
    Book us whichever one is [wanted:for beginners], {people} people, {day}{+book}{*any}
# Picking by a describing word.
- scenes: listed listed listed answered
  domains: business
  turns: |
    just the [wanted:normal] one{*book}
    the [wanted:kids'] one{*book}
    [wanted:regular] is fine{*book}
    Oh, only the [wanted:ordinary] one, dear, I don't need anything fancy at my age.{*book}
    the [wanted:basic] pls{*book}
    [wanted:standard] i guess{*book}{*hedge}
    The [wanted:full] one. Might as well do it properly.{*book}
    um the [wanted:short] one{*book}
    [wanted:mens]{*book}
    It's for my little boy, he's [age:four] and won't sit still, so the [wanted:children's] one{*book}
    the [wanted:hour long] one{*book}
    I think the [wanted:private] one, I'd be mortified in front of other people{*book}
    the [wanted:spooky] one!!{*book}
    bog [wanted:standard] mate{*book}
    The [wanted:electric] sort, there are far too many hills round here for my legs{*book}
    the one with [wanted:the wood burner]{*book}
    that [wanted:couples] thing{*book}
    [wanted:small dog] one, she's a chihuahua{*book}
    I've not been to you before so I suppose it's the [wanted:new patient] one{*book}{*hedge}
    the [wanted:outdoor] one if the weather holds{*book}{*hedge}
    the [wanted:simple] one is enough for me thank you{*book}{*thanks}
    probably the [wanted:beginner] one lol{*book}
    The one [wanted:by the river], that's where we stayed in 2019 and the kids still talk about it{*book}
    [wanted:half day] version{*book}
    the [wanted:posh] one, he's paying{*book}
    the [wanted:30 min] one{*book}
    Just your [wanted:plain] everyday one, no bells and whistles{*book}
    whichever one has [wanted:the cheese board]{*book}{*any}
    the [wanted:automatic] one, never could do gears{*book}
    the [wanted:big] one{*book}
    He's 81 so the [wanted:seniors] one I should think{*book}
    [wanted:online] one plz{*book}
    I'll take the [wanted:deluxe] one{+book}
    We'll have the [wanted:family] one please{+book}
    Sign me up for the [wanted:gentle] one, my back's not what it was{+book}
    book the [wanted:quick] one{+book}
    Let's go ahead and schedule the [wanted:synthetic] one, the truck's got 140k on it{+book}
    the [wanted:normal] one, {day} at {time}{*book}
    [wanted:kids] one {day} [time:after school]{*book}
    Just the [wanted:regular] one on {day} if you can{*book}{*availability}
    can I have the [wanted:long] one at {time}{+book}
    The [wanted:adult] one, and {day} would suit, any time [time:after 2]{*book}
    We'd like the [wanted:easy] one for {people} on {day}, say {time:half ten}{+book}
    [wanted:basic] one {time} {day} ta{*book}{*thanks}
    I'll go with the [wanted:express] one. I finish at five so {day} at {time:5.30} would be perfect.{+book}
    the [wanted:dog friendly] one, {stay} nights from {day}{*book}
    Put us in the one with [wanted:bunk beds] from {day} for {stay} nights, we're {people}{+book}
    is the [wanted:group] one on {day}?{+availability}{*hours}
    Any space on the [wanted:little ones'] session {day} [time:morning]?{+availability}
    the [wanted:usual] sort, soon as you can{+soonest}{*book}
    When's the first free go on the [wanted:advanced] one?{+soonest}{*availability}
    I want the [wanted:normal] one please, for {day}, at {time:10 o'clock}, my name is [person:<first-name> <surname>]{+book}
    do the [wanted:luxury] one for {day}, [note:it's a surprise so please don't mention it to her]{+book}
    [wanted:ladies] one, {day:next Thursday} {time:quarter past 4}{*book}
    The [wanted:twilight] one sounds lovely. Could {people:my mum and I} do that {day}?{+book}{*availability}
    [wanted:covered] one, {time}, {people} players{*book}
    the [wanted:large] one for Saturday, no wait, {day:Sunday}{*book}
    Leaning toward the [wanted:full day] one but let me run it past my husband first{+hold}
    prob the [wanted:mini] one, dont book it yet tho{+hold}
    [asked:how much] is the [wanted:normal] one{?price}{+price}
    And the [wanted:child's] one, [asked:how long] does that take?{?duration}
    what's the [wanted:premium] one [asked:cost]{?price}{+price}
    Does the [*wanted:basic] one [asked:include a wash]?{+amenity}{+price}{+covers}
    [wanted:[term:hot towel shave]] then{*book}
    [wanted:[term:Willow]] sounds like us. {day}, {stay} nights{*book}
    Having slept on it, we should like the [wanted:[term:Cellar Tour]] on {day} for {people}.{+book}
    ok [wanted:[term:<first-name>]], {day} at {time}{*book}
    the [wanted:[term:gait analysis]], that's the one my running club mentioned{*book}
    I'll try [wanted:[term:Raku Firing]]{+book}
    the [wanted:little] one not the [unwanted:big] one{*book}
    Not the [unwanted:deluxe], just the [wanted:standard], {day} if poss{*book}
    any but the [unwanted:horror] one{*book}{+any}
- scenes: site told
  domains: business
  turns: |
    Can I book [wanted:just a normal haircut] {day}{+book}
    Hi, I'd like [wanted:the kids' swimming lesson] on {day} at {time} for my youngest{+book}{*greet}
    need [wanted:the basic car wash], nothing fancy, {time} {day}{+book}
    We did your pirate room last year and loved it so this time we want [wanted:the space one], {people} of us, {day}{+book}
    is [wanted:the big rehearsal room] free {day} [time:evening]{+availability}
    I should like to come for [wanted:an ordinary eye test], not the [unwanted:contact lens] sort, on {day}.{+book}
    [wanted:the short boat trip] for {people} at {time} please{+book}
    My neighbour had [wanted:the facial with the little needles] and looks ten years younger. I want that one. {day}?{+book}{*availability}
    could we have [wanted:the hut with the outdoor bath], {stay} nights from {day}{+book}
    any room in [wanted:the beginners pottery class] {day}{+availability}
    I want to reserve [wanted:the small van], not [unwanted:the long one], for {day}{+book}
    [wanted:regular cleaning] w/ [wanted:[term:Dr. <surname>]], earliest you've got{+soonest}{*book}
# Rejecting what we assumed and naming another.
- scenes: offered offered answered retimed
  domains: business
  turns: |
    no, the [wanted:[term:pedicure]]{*decline}{*change}{*another}{*book}
    not [unwanted:[term:highlights]], [wanted:[term:lowlights]]{*decline}{*change}{*another}{*book}
    Sorry, I wasn't clear. I don't want the [unwanted:[term:full service]], it's only the [wanted:[term:MOT]] that's due.{*decline}{*change}{*another}{*book}
    nooo i meant the [wanted:kids] one{*decline}{*change}{*another}{*book}
    That's the [unwanted:dog] one. Mine's a cat, so the [wanted:[term:cat groom]] please{*decline}{*change}{*another}{*book}
    wrong one, I said [wanted:[term:squash]]{*decline}{*change}{*another}{*book}
    I fear we are at cross purposes. It was the [wanted:[term:cello lesson]] I was after, and not the [unwanted:[term:violin]].{*decline}{*change}{*another}{*book}
    Who said anything about a [unwanted:[term:perm]]? I just want a [wanted:[term:trim]]{*decline}{*change}{*another}{*book}
    no no, is not [unwanted:[term:whitening]]. I need [wanted:[term:check-up]] only{*decline}{*change}{*another}{*book}
    [wanted:[term:canoe]] rather than [unwanted:[term:kayak]]{*decline}{*change}{*another}{*book}
    Actually scrap the [unwanted:[term:bell tent]], the forecast is dreadful. What about the [wanted:[term:log cabin]]?{*decline}{*change}{*another}{*book}{*availability}
    nah the [wanted:normal] one not the [unwanted:premium]{*decline}{*change}{*another}{*book}
    I was asking about the [wanted:[term:sports massage]] actually{*decline}{*change}{*another}
    Oops my bad, typed the wrong thing. [wanted:[term:Brow lamination]] is what I meant{*decline}{*change}{*another}{*book}
    You've got me down for the [unwanted:group] class but I'd like the [wanted:one to one]{*decline}{*change}{*another}{*book}
    Not that, the [wanted:[term:screen repair]]. The battery's fine.{*decline}{*change}{*another}{*book}
    I don't need the [unwanted:[term:initial consultation]], I was in three weeks ago. It should be a [wanted:[term:review]].{*decline}{*change}{*another}{*book}
    make it the [wanted:[term:Garden Room]] instead{*decline}{*change}{*another}{*book}
    no beard, so not the [unwanted:[term:cut and beard]]. just [wanted:[term:clipper cut]]{*decline}{*change}{*another}{*book}
    Hang on, that's [unwanted:[term:snowboarding]]. We're after [wanted:[term:skiing]], {people} of us.{*decline}{*change}{*another}{*book}
    the [wanted:[term:60 minute]] not the [unwanted:[term:90]], same time{*decline}{*change}{*another}{*book}{*same_time}
    No, book the [wanted:[term:gutter clean]] for {day}, the windows can wait{+book}{*decline}{*change}{*another}
    Not the [unwanted:[term:tandem]], we'd be divorced by lunchtime. Can we have the [wanted:[term:e-bikes]] {day} at {time}?{+book}{*decline}{*change}{*another}
    forget [unwanted:[term:spin]], is [wanted:[term:boxfit]] free {day}{+availability}{*decline}{*change}{*another}
    On second thoughts I'd sooner have the [wanted:[term:reflexology]], at {time} if that can be managed{*book}{*decline}{*change}{*another}{*availability}{*hedge}
    no i want to [wanted:get my nose pierced] not [unwanted:my ears]{*decline}{*change}{*another}{*book}
    That's for [unwanted:new sets] isn't it? I only need [wanted:my infills doing]{*decline}{*change}{*another}{*book}
    It isn't a [unwanted:[term:boiler service]] I need, the thing's stopped altogether. I need someone to [wanted:come and repair it].{*decline}{*change}{*another}{*book}
    no, [asked:how much] is the [wanted:[term:wedding package]], not the [unwanted:[term:engagement shoot]]{?price}{*decline}{*another}{+price}
    I meant [asked:how long] is the [wanted:[term:distillery tour]]{?duration}{*decline}{*another}
    anything except the [unwanted:[term:high ropes]], I'm terrified of heights{*another}{*decline}{*list}{*any}
    not the [unwanted:[term:Attic]] please{*another}{*decline}{*change}
    We had [unwanted:[term:Badger]] last Easter and the road noise kept us up all night. A different one please.{+another}{*decline}{*change}
    the other one{*another}{*decline}{*change}{*book}
    No, not that one, the other kind you mentioned{*another}{*decline}{*change}{*book}
    thats the [unwanted:adult] lesson, she's [age:8], needs [wanted:junior]{*decline}{*change}{*another}{*book}
    Close, but I want it with [wanted:a sea view]{*decline}{*change}{*another}
    can we swap [unwanted:[term:court 1]] for [wanted:[term:court 4]], the lights are better{*decline}{*change}{*another}{*book}
    I'm sole trader not a company, so [wanted:[term:self assessment]] and not [unwanted:[term:year end accounts]]{*decline}{*change}{*another}{*book}
    ugh no. [wanted:[term:PASSPORT PHOTOS]]{*decline}{*change}{*another}{*book}
# Another member of staff, or another room at the same time.
- scenes: offered retimed retimed
  domains: business
  turns: |
    someone else?{+another}{*availability}{*decline}
    is there a different stylist{+another}{*availability}{*decline}
    I can't move my shift, so could one of the others see me instead?{+another}{*availability}{*decline}{*book}
    who else have you got{+another}{*list}{*availability}{*decline}{*staff}
    Is there perhaps a colleague of hers who might fit me in?{+another}{*availability}{*decline}{*book}
    doesnt have to be him, any other barber is fine{+another}{*availability}{*decline}{*book}{+any}
    Any other instructors free at {time}?{+another}{+availability}{*decline}
    It really has to be {day}, I fly out the morning after. Does anybody else have a gap?{+another}{+availability}{*decline}
    maybe other doctor is possible in this time?{+another}{*availability}{*decline}
    try another therapist{+another}{*availability}{*decline}
    I'd rather keep {time} and switch trainers{+another}{*availability}{*decline}{*change}{*book}{*same_time}
    Not [unwanted:[term:<first-name>]], no offence. Anyone else?{+another}{*availability}{*decline}
    anybody but [unwanted:[term:<first-name>]]{*another}{*decline}{*change}{+any}
    I had [unwanted:[term:<first-name>]] last time and we didn't really click. Could I try somebody different?{+another}{*decline}{*change}{*book}
    Nothing against [unwanted:[term:Dr <surname>]] but I'd like a second opinion from another vet{+another}{*decline}{*change}{*book}
    what about [wanted:[term:<first-name>]]{*another}{*availability}{*change}{*decline}
    Is [wanted:[term:<first-name>]] free then instead?{+availability}{*another}{*change}{*decline}
    can I have [wanted:[term:<first-name>]] rather than [unwanted:[term:<first-name>]]{*another}{*change}{*decline}{*book}
    My daughter will only let [wanted:[term:<first-name>]] near her hair. Has she got anything {day}?{+availability}{*another}{*change}{*decline}
    no I always see [wanted:[term:Mr <surname>]]{*another}{*change}{*decline}{*book}
    Would it be possible to have [wanted:a female therapist] instead?{*another}{*change}{*decline}{*book}{*availability}
    is there another tutor, one who [wanted:speaks Polish]{+another}{*decline}{*availability}{*among}{*staff}
    I'd prefer someone [rank:more senior] if there is anyone{*another}{*decline}{*availability}
    Fine, book me with [wanted:[term:<first-name>]] at {time} then{+book}{*another}{*change}{*affirm}
    does [wanted:[term:<first-name>]] or [wanted:[term:<first-name>]] have {time}{+availability}{*another}{*decline}
    Three weeks is ages with a sore tooth. Can any other dentist see me sooner?{+another}{*soonest}{*availability}{*decline}{*earlier}
    none of those work. other groomers?{+another}{*decline}{*availability}
    is another court free at that time{+another}{+availability}{*decline}{*same_time}
    We don't mind which lane as long as it's {time}. Is a different one open?{+another}{+availability}{*decline}{+any}
    what about one of the other cabins for the same dates{+another}{*availability}{*decline}
    Is he the only one who does it or is there somebody else{+another}{*list}{*availability}{+staff}
    neither [unwanted:[term:<first-name>]] nor [unwanted:[term:<first-name>]] please, who's left{*another}{*list}{*decline}{*staff}
    Could you check the other artists' diaries for {day} [time:afternoon]?{+another}{+availability}{*decline}
    diff coach pls{+another}{*decline}{*change}
    The babysitter's already arranged for then so I'd sooner change the person than the time, if anyone's about{+another}{*availability}{*decline}{*change}{*same_time}
    If [*unwanted:[term:<first-name>]]'s booked up I'll happily take another physio{+another}{*availability}{*book}{*decline}{*hedge}{*any}
    any other room going {day} {time}? we're not precious{+another}{+availability}{*decline}
    put me with the [wanted:junior stylist] instead, I don't mind{*book}{*another}{*change}{*decline}
- scenes: retimed
  domains: business
  turns: |
    {time} is good but make it the [wanted:short] one{*affirm}{*book}{*change}{*another}{+hedge}
    I'll take {time}, and just the [wanted:standard] one please{+book}{*affirm}{*change}
    Would the [rank:shorter] session fit in at {time}?{+availability}{*another}{*change}{*decline}
    If I dropped the colour and only had a [wanted:[term:dry cut]], could you do {time} after all?{+availability}{*another}{*change}{*decline}
    is the [rank:smaller] room free when i asked{+availability}{*another}{*decline}
    Those are all too late for the children. Does the [wanted:[term:Farm Walk]] run in the [time:morning]?{+availability}{*another}{*change}{*decline}{+hours}
    what else could we do at {time} then{+another}{*availability}{*list}{*decline}
    The coach drops us off at {time} whatever happens, so is there some other activity with space for {people}?{+another}{+availability}{*list}{*decline}
# What else there is.
- scenes: offered answered listed
  domains: business
  turns: |
    what else{*another}{*list}
    What else do you do?{+list}{*another}
    is that all of them{*list}{*another}
    Hmm, not really my cup of tea. What other treatments are there?{+list}{*another}{*decline}
    any others{+another}{*list}
    Before I commit, may I see the rest of what you offer?{+list}{*another}{*hold}
    none of those grab me, got anything different{+another}{*list}{*decline}
    We did that one for my birthday in March so we know all the answers. What other rooms have you got?{+list}{*another}{*decline}
    other options pls{*list}{*another}
    you have also other type?{*list}{*another}
    Apart from the [unwanted:[term:ghost walk]], what tours do you run?{+list}{*another}
    show me the whole menu of services{+list}
    Is there an alternative to that?{+another}{*list}{*decline}
    what do you have besides [unwanted:massages]{+list}{*another}
    I'm sure there was another one on your leaflet, my friend Maureen had it. Can you run through them all?{+list}{*another}
    meh. next{+another}{*decline}
    What other [wanted:boats] are there?{+list}{*another}
    anything else for {people}?{*list}{*another}{*among}
    What else is free on {day}?{+availability}{*list}{*another}
    That's not quite what I had in mind, could you suggest something else{+another}{*decline}{*list}
    are there more [wanted:classes] than that{*list}{*another}
    He's done the karting twice now and I want to surprise him with something different. What are the other choices?{+list}{*another}{*decline}
    got anything similar but [wanted:indoors]{*another}{*list}{*decline}{+among}
    what else have u got [bound:under $60]{*list}{*another}{*among}
    Thanks. And what other kinds of [wanted:lesson] do you teach?{+list}{*another}{*thanks}
    Surely that can't be the only one{*another}{*list}
    read me the options again{+list}
    something other than [unwanted:camping], my back won't take it{*another}{*list}{*decline}
- scenes: site told
  domains: business
  turns: |
    what are my options{+list}{*help}
    Which [wanted:massages] do you offer?{+list}
    I've just moved to the area and walked past your window. What sort of things can one book with you?{+list}
    list ur [wanted:packages]{+list}
    what kinds of [wanted:cabin] are there to choose from{+list}
    Who are your stylists?{+list}{+staff}
    Hello, I would like to see all the [wanted:courses] what you have{+list}{*greet}
    Rain's forecast all week and I have three bored kids. What activities do you run?{+list}
    what sizes of [wanted:storage] do you do{+list}{*amenity}
    Besides [unwanted:[term:tyres]], what work do you take on?{+list}{*another}
    gimme a rundown of the different [wanted:rooms]{+list}{*compare}
    No idea what I want, only that I need a treat. What's on the list?{+list}
# A choice together with a question or a booking.
- scenes: site listed answered told
  domains: business
  turns: |
    Whichever of [wanted:[term:Alder]] and [wanted:[term:Rowan]] is [rank:cheaper], is it free {day} for {stay} nights?{+compare}{+availability}{*any}{*price}
    I'd like to come {day}, but first what's the difference between a [wanted:[term:wash and set]] and a [wanted:[term:blowout]]?{+compare}{*book}{*hold}{*hedge}
    just pricing things up for now, whats your [rank:cheapest] [wanted:marquee]{+hold}{+price}
    Which is the [rank:biggest] [wanted:narrowboat], and [asked:how much] is it?{?price}{+price}
    My fiancé wants [wanted:the vintage Rolls] and I want [wanted:the camper]. Which has [rank:more room] for a big dress?{+compare}
    is [wanted:[term:dry needling]] [rank:gentler] than [wanted:[term:cupping]]{+compare}
    [wanted:fly fishing] or [wanted:coarse], whats [rank:easier] to pick up{+compare}
    Could you tell me how the [wanted:[term:simple will]] and the [wanted:[term:mirror wills]] differ? There's just the house and a bit of savings.{+compare}
    we'll have your [rank:cheapest] [wanted:lane] {day} at {time}, {people} bowling{+book}
    I only need it for a sofa, so the [rank:smallest] [wanted:trailer] you've got, {day} please{+book}
    Retirement present for a man who has everything. What's the [rank:longest] [wanted:glider flight] for [bound:under £200]?
    any [wanted:wreath workshops] [bound:below £50] on {day}{+availability}{*list}
    Which of your [wanted:chimney sweeps] could come out first?{+soonest}{*availability}
    no preference on who, just the [wanted:regular] [wanted:hearing test] {day}{*book}{+any}
    what's [rank:warmest] in February, I feel the cold something awful
    Our choir has {people:thirty} members and very little money. Which is the [rank:cheapest] [wanted:hall] we'd all fit in?{+price}
    [wanted:9 holes] not [unwanted:18], {day} {time}{*book}
    I'd like to book [wanted:a suit fitting] with anyone other than [unwanted:[term:<first-name>]], {day} if possible{+book}{*any}
    is it [wanted:[term:hot yoga]] or [wanted:[term:power yoga]] that's [rank:tougher]{+compare}
    which [wanted:alpaca walk] is [rank:shortest], we've a toddler who'll want carrying
    I am searching the [rank:most big] [wanted:studio] for dance, we are {people}{*book}{*availability}
    Do the [wanted:[term:ceramic coat]] and the [wanted:[term:hand wax]] give the same finish, or is one a cut above?{+compare}
    [rank:lowest cost] [wanted:ski hire] for {stay} days?{+price}
    For {people:my dad and me}, [bound:£120 all in], which of the [wanted:fishing trips] could we do?{*list}{*among}
    what's the [rank:least scary] [wanted:zip line]
    Between [wanted:the morning forage] and [wanted:the one with supper], which is [rank:longer]? We've a fair drive home afterwards.{+compare}
    Gonna go with the [wanted:[term:flash tattoo]] over the [unwanted:[term:custom piece]], can u do {day}{+book}{*availability}
    whichever [wanted:darkroom] is free at {time}, I'm easy{*book}{*availability}{+any}
    Does [wanted:[term:day care]] work out [rank:cheaper] than [wanted:[term:two walks]]? I'm back in the office three days a week now.{+compare}{+price}
    My usual lady has left, I hear. Who else does [wanted:[term:chiropody]]?{*another}{*list}{+staff}
    [wanted:[term:silver ring class]] vs [wanted:[term:stacking rings]] whats different{+compare}
    I've narrowed it down to [wanted:[term:The Hayloft]] or [wanted:[term:The Dairy]] but I'll talk to my partner before we book. Which is [rank:bigger]?{+compare}{+hold}
    schedule me for the [rank:least expensive] [wanted:home inspection] {day} [time:before noon]{+book}
    Which [wanted:skating lesson] is the one [wanted:for grown-ups]?{*list}{*amenity}{+among}
    the [wanted:normal] size [wanted:skip] for {day} please, we're clearing out the garage{+book}
    is a [wanted:[term:sound bath]] different to [wanted:[term:guided meditation]]{+compare}
    Who's your [rank:cheapest] [wanted:personal trainer], and are they free {day}?{+availability}{+price}{*staff}
    I don't want [unwanted:the deep one] again, I was bruised for a week. Book me something [rank:lighter] for {day}.{+book}{*another}
    [wanted:bouncy castle] for [bound:80 quid or less]?{*list}
    How's [wanted:[term:PADI Open Water]] different from the [wanted:[term:try dive]]? We're off to Egypt in the spring and want to be ready.{+compare}
    your [rank:best] [wanted:detailing package], {day}, money no object{*book}
