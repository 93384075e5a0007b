# What a bare number is at restaurants, hotels and businesses (a time, a party, a length or nothing), and "same", "later" and "first" beside their lookalikes; model-written and model-labelled.
# 1. A time after move, push, put back or bring forward.
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    move it to {time:8}{+change}
    Could you push it to {time:9}? The babysitter's been held up.{+change}{*later}
    can u push us to {time:7} pls{+change}{*later}
    Would you be so good as to put it back to {time:four}? My bus has been rerouted.{+change}{*later}
    Bring it forward to {time:6} if you can{+change}{*earlier}
    Let's move that up to {time:5}, the game starts sooner than I thought.{+change}{*earlier}
    Please you can move for {time:3}? My boss not let me go before.{+change}{*later}
    shift to {time:2}{+change}
    Any chance of bumping us to {time:8}?{+change}{*availability}{*later}
    Sorry to be a pain. Put us back to {time:nine}, would you?{+change}{*later}
    I've thought better of it, bring us forward to {time:twelve}.{+change}{*earlier}
    push back to {time:4}, traffic{+change}{*later}
    Can that slide to {time:6}?{+change}{*availability}
    Kindly prepone to {time:11}.{+change}{*earlier}
    move me from [was:2] to {time:5}{+change}
    Push it from [was:six] to {time:seven}, there's a love.{+change}{*later}
    Could we pull it forward to {time:1}? Still the same group.{+change}{*earlier}
    ugh meeting overran. move to {time:3}?{+change}{*later}
    Scoot us over to {time:7} if y'all can{+change}
    Move it to {time:8} and make it {people:5} of us{+change}
    We're {people:3} now, and could you put it back to {time:2}?{+change}{*later}
    bring it forward to {time:10} on {day}{+change}{*earlier}
    Better nudge it along to {time:five}, my wife's at the dentist at 3.{+change}{*later}
    Can it go back to {time:12}? I'd forgotten about the school assembly.{+change}
    knock it on to {time:4} mate{+change}{*later}
    I'd like it moved to {time:ten}, please, and nothing else altered.{+change}
- scenes: site site told
  domains: restaurant
  turns: |
    Hi, we have a table at [was:7], can you move it to {time:8}?{+change}{+has_booking}{*greet}
    can you push our dinner to {time:9}, name's [person:<surname>]{+change}{+has_booking}{*later}
    We're booked for lunch [was:tomorrow] and would like to bring it forward to {time:12}.{+change}{+has_booking}{*earlier}
    Our flight's delayed. Please put the reservation back to {time:ten}. Ref [reference:<code>].{+change}{+has_booking}{*later}
    Need to move my [was:6] to {time:7}{+change}{+has_booking}
    I have reserve for [was:tonight], is possible push to {time:8}?{+change}{+has_booking}{*later}
    My mother tires easily, so might our table be brought forward to {time:five}?{+change}{+has_booking}{*earlier}
- scenes: site site told
  domains: business
  turns: |
    could you move my haircut to {time:4}{+change}{+has_booking}
    I'm down for a lesson at [was:3]. Push it to {time:5}?{+change}{+has_booking}{*later}
    Please put Alfie's groom back to {time:2}, he's at the vet first.{+change}{+has_booking}{*later}
    Can the plumber be brought forward to {time:8}? I have to leave by 10.{+change}{+has_booking}{*earlier}
    hey can we move our court up to {time:6}{+change}{+has_booking}{*earlier}{*greet}
    My eye test is at [was:eleven] and I should like it put back to {time:twelve}.{+change}{+has_booking}{*later}
    gotta push my [was:1] to {time:3}, sorry{+change}{+has_booking}{*later}
# The same verbs, with a party, a date or a step.
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    move it up to {people:8} people{+change}
    Could you push the numbers to {people:9}? More cousins have surfaced.{+change}
    Put it back to {people:four} of us, the neighbours can't come after all.{+change}
    bring it down to {people:3} guests pls{+change}
    Move it to {day:the 8th}, same time.{+change}{+same_time}
    push it to {day:the 9th}{+change}{*later}
    Bring it forward to {day:6 March} if you can{+change}{*earlier}
    Push it back [shift:2 hours]{+change}{*later}
    can you bring it forward [shift:10 minutes]{+change}{*earlier}
    Put it back [shift:three days], I've come down with something.{+change}{*later}
    Can we go from six to {people:seven} people?{+change}
    move us on [shift:two weeks] pls{+change}{*later}
    Could you move [note:one chair away to make room for a wheelchair]?{*change}{*message}
    Bump the headcount to {people:11}.{+change}
- scenes: made recalled changed
  domains: hotel
  turns: |
    Can you push it to {stay:4} nights?{+change}{*also}
    move it to {day:the 7th}{+change}
    Bring our arrival forward to {day:the 2nd}, please.{+change}{*earlier}
    put it back to {stay:two} nights, we can't spare a third{+change}
    Push the whole thing back [shift:3 days].{+change}{*later}
    Could you move us up to {people:3} guests?{+change}
    Could we push [asked:check-out to 12]?{+amenity}{*change}
    Please move our leaving day to [end:{day:the 10th}].{+change}
# 2. A time after around or about.
- scenes: site site told answered
  domains: restaurant
  turns: |
    {people:two} of us, around {time:8}{*book}{*availability}
    Table for {people:4}, about {time:7}, {day}.{+book}
    got anything {day:tonight} around {time:9}? just {people:2} of us{+availability}{*book}
    There'll be {people:six} of us and we were thinking about {time:one}, after church.{+book}{*availability}
    Party of {people:3}, right around {time:6}{+book}{*availability}
    We are {people:5} persons, we come about {time:8}, is ok?{+availability}{*book}
    I should like to bring {people:my sister and myself} to luncheon on {day} at about {time:twelve}.{+book}
    around {time:7} for {people:7}{*book}{*availability}
    Could you do {people:eight} of us somewhere around {time:five}?{+availability}{*book}
    {day}, round about {time:2}, {people:three} of us{+book}{*availability}
    The film finishes at 8 so we'd be with you about {time:9}. {people:Two} people.{+book}{*availability}
    dinner for {people:2} abt {time:6} {day:tmrw}{+book}{*availability}
- scenes: site site told answered
  domains: business
  turns: |
    Any chance of a [wanted:[term:beard trim]] around {time:4}?{+availability}{*book}
    {people:two} of us for [wanted:[term:axe throwing]], around {time:8}{+book}{*availability}
    I could bring the van in about {time:9} on {day} for [wanted:a new battery].{+book}{*availability}
    is there a [wanted:lane] free around {time:7} for {people:5}{+availability}{*book}
    Looking for a [wanted:[term:pedicure]] {day}, say about {time:2}.{+book}{*availability}
    I want [wanted:[term:guitar lesson]] {day}, more or less {time:6}{+book}
    Could someone [wanted:look at our oven] {day:tomorrow} around {time:ten}?{+book}{*availability}
    {people:3} for the [wanted:[term:sauna]], {time:5} or thereabouts{+book}{*availability}
    I generally have my rest at one, so about {time:three} for the [wanted:[term:chiropody]], please.{+book}
- scenes: asking
  domains: restaurant business
  turns: |
    around {time:8}{*book}{*affirm}
    About {time:seven}, I should think.{*book}{*affirm}
    {people:4} of us, around {time:6}{*book}{*affirm}
    {people:me and a friend}, about {time:1}{*book}{*affirm}
    somewhere around {time:3}{*book}{*affirm}
    Oh, {time:5} or so. There's {people:two} of us.{*book}{*affirm}
    {day}, around {time:11}{*book}{*affirm}
    we're {people:6}, aiming for about {time:9}{*book}{*affirm}
    Near to {time:12} is good for us{*book}{*affirm}
    just {people:me}, arnd {time:4}{*book}{*affirm}
    Getting on for {time:two}, by the time we've parked.{*book}{*affirm}
    {people:Three} adults, and we'd roll up about {time:ten}{*book}{*affirm}
# Around and about, of a party, a length, a price or a distance.
- scenes: asking
  domains: restaurant business
  turns: |
    around {people:8} of us{*book}{*affirm}
    About {people:seven} people, I should think.{*book}{*affirm}
    we'll be about {people:10}, at {time:7}{*book}{*affirm}
    Roughly {people:twelve} guests, on {day}.{*book}{*affirm}
    somewhere around {day:the 8th}{*book}{*availability}
    I live about 5 minutes away so {time} is easy{*book}{*affirm}
    A group of around {people:9}, around {time:6}{*book}{*affirm}
    {day}. We'd only stay about 2 hours.{*book}{*affirm}
- scenes: site told answered
  domains: restaurant business
  turns: |
    Do you have room for around {people:15} on {day}?{+availability}{*book}
    We're about 3 miles out. Is there [asked:parking]?{?parking}
    I came about 6 years ago, are you still at the same [asked:address]?{?address}
    Somebody told me it's about 20 a head. Is that still [asked:the price]?{?price}{+price}
    is it [asked:busy around 7]{+amenity}
    I rang around 9 and no one picked up. Can I speak to a person?{+person}
    Does it [asked:take about 2 hours]?{?duration}
- scenes: asking site
  domains: hotel
  turns: |
    about {stay:3} nights, from {day}{*book}{*availability}
    Around {people:six} of us, for {stay:two} nights.{*book}{*availability}
    {people:two} of us on {day}, [note:we'll get there around 8]{*book}
    We'd come around {day:the 12th} and stop about {stay:five} nights.{*book}{*availability}
    It's about 4 hours' drive for us, so {stay:2} nights from {day}{*book}
    {day} for {stay:1} night, [note:arriving about 11 as the ferry's late]{*book}
# 3. One number is the reason and another is the wish.
- scenes: checked confirming retimed changing
  domains: restaurant business
  turns: |
    I work till 7, could we make it {time:8}{*change}{*decline}{*book}{*later}{*availability}
    I don't finish until 5 so {time:6} would be safer{*change}{*decline}{*book}{*later}
    My train's not in till 6. Can you do {time:7}?{*change}{*decline}{*book}{*later}{*availability}
    school pickup is at 3, make it {time:1}{*change}{*decline}{*book}{*earlier}
    The nurse calls at ten, so I had better say {time:twelve}.{*change}{*decline}{*book}{*later}
    I get off at 4, let's do {time:5}{*change}{*decline}{*book}
    I am in the class until 2, so please {time:3}{*change}{*decline}{*book}{*later}
    Could we say {time:9}? He's on shift till 8.{*change}{*decline}{*book}{*later}{*availability}
    {time:4} would be better, I've a call at 2 that always runs over{*change}{*decline}{*book}
    Curtain's up at 8 so we need {time:6}.{*change}{*decline}{*book}{*earlier}
    sitter leaves at 9, can it be {time:7}{*change}{*decline}{*book}{*earlier}{*availability}
    We land at 11 and have to fetch the car. Try {time:2}.{*change}{*decline}{*book}{*availability}
    kickoff's 3 so {time:12} pls{*change}{*decline}{*book}
    I'm on 9 to 5 that week, it'd have to be {time:6}{*change}{*decline}{*book}{*later}
    The last bus home goes at nine. Might we come at {time:six}?{*change}{*decline}{*book}{*availability}{*earlier}
    My parking runs out at 2, so {time:1} if you've got it{*change}{*decline}{*book}{*availability}
    baby naps 12 till 2, {time:3} is the sweet spot{*change}{*decline}{*book}
    Can't leave the shop before 6, is {time:7} going?{+availability}{*change}{*decline}{*book}{*later}
    Make it {time:eleven}. I have physio at nine and I'm slow on the stairs.{*change}{*decline}{*book}
    Mass is at 10, we'd be out by 11, so {time:12}{*change}{*decline}{*book}
- scenes: made recalled
  domains: restaurant business
  turns: |
    Just seen my rota, I work till 7. Could we make it {time:8}?{+change}{*later}
    theyve put a meeting in at 4, move me to {time:6}{+change}{*later}
    Oh dear, the gas man's coming at two. Can it be {time:five} instead?{+change}
    My kid's game got moved to 6, so we need {time:4}.{+change}{*earlier}
    Sorry, my husband finish at 8 only. Change to {time:9} please.{+change}{*later}
- scenes: site told asking
  domains: restaurant business
  turns: |
    I'm at work till 6 on {day}, have you got a {time:7}?{+availability}{*book}
    We check out of our hotel at 11, so {time:12} for {people:two} please{+book}
    im up at 5 anyway so book me {time:8} on {day}{+book}
    The ceremony ends at three. Put {people:nine} of us down for {time:four}.{+book}
# Here the only number, or each of two, is the wish.
- scenes: checked confirming retimed changing
  domains: restaurant business
  turns: |
    I finish early that day, could we make it {time:7}{*change}{*decline}{*book}{*earlier}{*availability}
    {time:7} works, I'm off that day{*affirm}{*book}{*change}
    I'm working, so anything [time:after 7]{+availability}{*change}{*decline}{*later}
    Could we make it {time:7}, or [fallback:[time:8]] if that's gone?{*change}{*decline}{*book}{*availability}
    anywhere [time:from 5 till 7] suits me{*availability}{*change}{*decline}{*book}
    There's {people:7} of us now, could we make it {time:8}{*change}{*decline}{*book}
    It has to be [time:before 3], I've the school run{*availability}{*change}{*decline}{*earlier}
    I work till 7, so no{+decline}{*hold}{*later}
    I'm stuck here till 6, I'll have to get back to you.{+hold}{*decline}{*bye}
    Yes that's fine, I finish at 4 anyway{+affirm}{*book}
    Perfect, our train's not till 10.{+affirm}{*book}
    Are you [asked:open till 9]? I work late.{?openhours}{+hours}{*hold}
    Two more from work want in, could we make it {people:8}?{*change}{*decline}{*book}{*availability}
# 4. A number straight after a day.
- scenes: asking asking site
  domains: restaurant business
  turns: |
    {day:Saturday} {time:11}{*book}{*availability}
    {day:friday} {time:7}{*book}{*availability}
    {day:tomorrow} {time:2} pls{*book}{*availability}
    {day:Sunday} {time:1}, {people:four} of us{*book}{*availability}
    {day:tues} {time:10}?{*book}{*availability}
    {day:Thursday}, {time:6}.{*book}{*availability}
    {day:today} {time:5} if poss{*book}{*availability}
    {day:Wednesday} {time:three} would suit me nicely.{*book}{*availability}
    {day:sat} {time:8} for {people:2}{*book}{*availability}
    {day:next Monday} {time:9}{*book}{*availability}
    {day:tonight} {time:8}{*book}{*availability}
    {people:3} people {day:thurs} {time:12}{*book}{*availability}
    For us is good {day:Friday} {time:4}{*book}{*availability}
    {day:the 14th} {time:7}{*book}{*availability}
    {day:this Sunday} {time:twelve}, thanks{*book}{*availability}{*thanks}
    {day:tmrw} {time:11} just {people:me}{*book}{*availability}
    {day:Saturday} {time:10}, failing that [fallback:[day:Sunday] [time:10]]{*book}{*availability}
    {day:weds} {time:6} x{people:5}{*book}{*availability}
# After a day, a date or a party.
- scenes: asking asking site
  domains: restaurant business
  turns: |
    {day:Saturday 11th}{*book}{*availability}
    {day:Friday 7 March}{*book}{*availability}
    {day:Sunday the 1st}, {people:four} of us{*book}{*availability}
    {day:Saturday} {people:11} people{*book}{*availability}
    {day:tomorrow}, {people:2} of us{*book}{*availability}
    {day:Thursday 24}{*book}{*availability}
    {day:friday} {people:6} adults {time:7}{*book}{*availability}
    {day:June 9}, please{*book}{*availability}
    {day:Tuesday 10 Feb} at {time:10}{*book}{*availability}
    {day:Monday}, party of {people:9}{*book}{*availability}
    {day:sat 3rd} {time:3}{*book}{*availability}
    {day:today} {people:4} ppl{*book}{*availability}
- scenes: site told answered offered
  domains: business
  turns: |
    [wanted:[term:gents cut]] {day:saturday} {time:11}{+book}{*availability}
    Can I get [wanted:[term:reformer]] {day:Monday} {time:6}?{+book}{*availability}
    is {day:sunday} {time:9} free for [wanted:a court]{+availability}{*book}
    Book the [wanted:[term:puppy check]] for {day:Friday} {time:4}, name [person:<surname>].{+book}
    [wanted:[term:tyre fitting]], {day:tomorrow} {time:8}, 2 tyres{+book}{*availability}
    Put me in {day:Tuesday} {time:two} with [wanted:[term:Noor]].{+book}
    [wanted:[term:lash lift]] {day:Saturday 12 April}{+book}{*availability}
    [wanted:[term:paintball]] {day:saturday} {people:11} players{+book}{*availability}
- scenes: retimed refused checked
  domains: restaurant business
  turns: |
    what about {day:saturday} {time:11}{+availability}{*book}{*change}{*decline}
    Try {day:Friday} {time:8} then.{*availability}{*book}{*change}{*decline}
    no, {day:thursday} {time:5}{*availability}{*book}{*change}{+decline}
    And {day:Sunday} {time:2}, is that taken as well?{+availability}{*book}{*change}{*decline}
    Go with {day:Monday} {time:12}{*book}{*change}{*affirm}
    how about {day:Friday 8th}, same time{+availability}{*book}{*change}{*decline}{+same_time}
- scenes: site told
  domains: restaurant business
  turns: |
    can i change my [was:saturday 11] to {day:sunday} {time:11}{+change}{+has_booking}{*same_time}
    Please cancel [was:Friday 7], we're all poorly.{+cancel}{+has_booking}
    Am I still in for [was:Tuesday 3]?{+recall}{+has_booking}
- scenes: asking site
  domains: hotel
  turns: |
    {day:Saturday} {stay:2} nights{*book}{*availability}
    {day:friday} {stay:1} night {people:2} adults{*book}{*availability}
    {day:Monday 11 May}, {stay:three} nights{*book}{*availability}
    {day:tomorrow} {people:3} guests{*book}{*availability}
    in {day:Thursday 6th}, out [end:[day:Sunday 9th]]{*book}{*availability}
# 5. Places, spaces and spots on a class are the party.
- scenes: site site told answered
  domains: business
  turns: |
    {people:4} places on the [wanted:[term:sushi class]] please, {day}{+book}
    Have you got {people:3} spaces on [wanted:[term:beginners' pottery]] on {day}?{+availability}{*book}
    Can I grab {people:2} spots in [wanted:[term:hot yoga]] {day} at {time:6}?{+book}{*availability}
    I should like to reserve {people:two} places at the [wanted:[term:wreath workshop]].{+book}
    {people:5} spaces [wanted:[term:spin]] {day:tmrw} {time:7}{+book}{*availability}
    Are there still {people:six} places left for the [wanted:[term:ghost walk]] {day:tonight}?{+availability}
    We need {people:8} spots on the [wanted:[term:rafting trip]], it's a bachelor party{+book}{*availability}
    Please, I want {people:3} places in course of [wanted:first aid] on {day}{+book}
    Save us {people:four} seats at the [wanted:[term:gin tasting]] on {day}.{+book}
    just {people:1} space for [wanted:[term:aqua fit]] {day} thanks{+book}{*thanks}
    Could you keep {people:one} place for me on the [wanted:[term:lace making day]]?{+book}{*availability}
    Y'all have {people:two} spots open in the {time:9} o'clock [wanted:[term:boot camp]]?{+availability}{*book}
    any chance of {people:7} places on [wanted:the foraging one] {day}{+availability}{*book}
    {people:Two} spaces on [wanted:[term:junior sailing]], they're [age:10 and 12].{+book}
    [asked:How much] would {people:4} places on the [wanted:[term:barista course]] come to?{?price}{+price}{+total}
    My book group fancies the [wanted:[term:willow weaving]], so that's {people:nine} places on {day}.{+book}
    Sign us up for {people:3} slots in the [wanted:[term:improv class]], me and my roommates{+book}
    is there {people:2} spaces in [wanted:[term:boxercise]] at {time:8}{+availability}
    I'd like {people:10} places for our scouts on the [wanted:[term:climbing taster]].{+book}
- scenes: asking offered checked
  domains: business
  turns: |
    {people:4} places{*book}{*affirm}
    {people:two} spaces please{*book}{*affirm}
    We'll need {people:6} spots.{*book}{*affirm}
    {people:3} places, on {day}{*book}{*affirm}
    Only {people:one} spot, my friend's chickened out{*book}{*affirm}{*change}
    {people:5} spaces at {time:5}{*book}{*affirm}
    {people:Eight} seats, if you have that many.{*book}{*affirm}{*availability}{*hedge}
    {people:2} spots for the {time:10}{*book}{*affirm}
- scenes: made recalled
  domains: business
  turns: |
    Can you make that {people:4} places?{+change}
    we only need {people:2} spaces now{+change}
    Could I have [shift:one more spot]? My niece wants to come.{+change}{+join}
    Give up [shift:two of the places], please, they've got colds.{+change}{*cancel}
# Places, spaces and spots that are no party.
- scenes: opening opening elsewhere
  domains: hotel
  turns: |
    Can you suggest two places to stay?{*list}
    give me 3 places to stay in the {area}{*list}
    I'd like a couple of places to stay to choose from, something {pricerange}.{*list}
    Name two or three spots where we could spend the night.{*list}
    I need two places to stay so I can show my wife, both in the {area}{*list}
    What are your top five places to stay?{+list}
    We've tried four places already and they were all full. Anywhere with a room for {people:2} on {day}?{*availability}{*book}
- scenes: opening opening elsewhere
  domains: restaurant
  turns: |
    Could you give me three places to eat in the {area}?{*list}
    2 spots for {food} food pls{*list}
    Tell me two places that do {food}, and I'll pick.{*list}
    I want know 4 places for dinner, {pricerange}{*list}
    Got one or two good spots in the {area}?{*list}
    List five places we could take {people:six} people.{+list}
- scenes: site told answered
  domains: business
  turns: |
    Have you got [asked:two parking spaces]? We're coming separately.{?parking}{*amenity}
    My jacket's [wanted:torn in three places], can I bring it {day}?{+book}{*availability}
    I've [wanted:two spots on my back I'd like looked at]. {day} at {time} please.{+book}
    I rang three places before you and none [asked:repair accordions]. Do you?{+amenity}{+offers}
    You have two places, right? What's the [asked:address] of this one?{?address}
    The website said 4 spaces left. Does that mean [asked:it's a small class]?{+amenity}
    [asked:How many places] are there on the [wanted:[term:silver ring workshop]] in all?{+amenity}{*availability}
    the [wanted:roof leaks in 2 spots], send someone {day}{+book}
    I can't be in two places at once, so I'll have to cancel [was:Thursday].{+cancel}{+has_booking}
# 6. "One" that is no time.
- scenes: listed offered answered
  domains: business
  turns: |
    the one with [wanted:the head massage]{*book}{*affirm}
    I'll have the one you said first.{*book}{*back}{*affirm}
    Is that the one that [asked:goes out to the lighthouse]?{+amenity}
    The one for [wanted:beginners], on {day} please{+book}
    which is the one my daughter did last year{*recall}{*list}{*amenity}
    That's the one. {day} at {time:4}.{+book}{*affirm}
    Not that one, the other one{*another}{*decline}{*book}{*back}
    either one, you choose{+any}{*book}
    The [rank:longer] one for me, {day}{+book}
    One moment, I'm reading them out to my husband.{*hold}
    [asked:How much] is the one with the [wanted:hot stones]?{?price}{+price}
    Is there one for [wanted:left-handers]?{*list}{*another}{*amenity}{+among}
    I want the one of [wanted:the face], not the one of [unwanted:the feet]{*book}
- scenes: site told answered
  domains: business
  turns: |
    I need two [wanted:[term:nail clips]] on {day}, one for each dog.{+book}{+also}
    Can I book [wanted:[term:booster jabs]], one for each cat?{+book}{+also}{*availability}
    [wanted:[term:bike service]] x2, one for mine and one for my wife's, {day} {time:9}{+book}{+also}
    Is it [asked:one kennel for each dog] or do they share?{+amenity}
    Do we get [asked:one each] or is it one between two?{+amenity}
    I've just one question, do you [asked:take cheques]?{+amenity}{*price}
    It's only the one [wanted:tyre that needs changing]. {day} at {time:3}?{+book}{*availability}
    just one [wanted:key to cut], can i come {day}{+book}{*availability}
    One of my [wanted:fillings has come out]. Anything {day:today}?{+availability}{*book}
    Does one need to [asked:bring one's own apron]?{+amenity}
    Are the lessons [asked:one to one]?{+amenity}
    I'd like a [wanted:[term:trial lesson]] on {day}, just the one to start with.{+book}
    No one told me I had to book. Can I have a [wanted:[term:gym induction]] {day}?{+book}{*availability}
    We have two ponies, so [wanted:a saddle fitting], one apiece, on {day}{+book}{+also}
- scenes: confirming checked made
  domains: business
  turns: |
    Is that [asked:one for each dog]?{+amenity}{*also}{*hold}
    Yes, that's the one I meant{+affirm}{*book}
    yep just the one thanks{+affirm}{*book}{*thanks}
    I need one for each dog, mind{+also}{*book}{*change}{*decline}
    And one for my other half, straight after.{+also}{+straight_after}{+book}
    One more thing, is there a [asked:loo]?{+amenity}
    good one, cheers{*affirm}{*thanks}{*book}
    Hang on one sec{*hold}
- scenes: asking
  domains: restaurant business
  turns: |
    {people:just one}{*book}{*affirm}
    Just {people:the one}, dear, I'm on my own these days.{*book}{*affirm}
    only {people:one} of us, on {day}{*book}{*affirm}
    for {people:one} person, at {time:2}{*book}{*affirm}
    just {people:1}, around {time:7}{*book}{*affirm}
    Party of {people:one}, sadly{*book}{*affirm}
    {people:three} of us, and [note:one is in a wheelchair]{*book}{*affirm}
    {day}, that's the one day we're all off{*book}{*affirm}
    give me one minute to check{*hold}
- scenes: listed offered
  domains: hotel restaurant
  turns: |
    The one in the {area}, please.{*book}{*affirm}
    is that the one [asked:by the river]{+amenity}
    Just one will do, whichever you think best.{+any}{*book}
    We'll take that one for {people:4} on {day}.{+book}{*affirm}
    I liked the one before{+back}
    Only one? Is there nothing else?{+another}{*list}
# "One" that is a time.
- scenes: asking retimed
  domains: restaurant business
  turns: |
    at {time:one}{*book}{*affirm}
    {time:One o'clock}, please.{*book}{*affirm}
    {day} at {time:one} would be lovely{*book}{*affirm}
    say {time:1}, in my lunch hour{*book}{*affirm}
    {time:half one}{*book}{*affirm}
    {time:one thirty} works{*book}{*affirm}
    {people:Two} of us at {time:one}.{*book}{*affirm}
    the {time:one o'clock} one{*book}{*affirm}
    the one at {time:1}{*book}{*affirm}
    {people:one} person at {time:one}{*book}{*affirm}
    Any time [time:after one]{*book}{*availability}
    Is {time:one} free? I can't get away before noon.{+availability}{*book}
    I'll take the one at {time:four}{+book}{*affirm}
    {time:1ish}{*book}{*affirm}
# 7. A count of things that were listed, or that the business has.
- scenes: listed listed answered told
  domains: business
  turns: |
    What's the difference between those two?{+compare}
    which of those three is [rank:cheapest]{?price}{+price}{*compare}
    Are those two [asked:suitable for a complete beginner]?{+amenity}{*compare}
    Those two both sound lovely. [asked:How long] are they?{?duration}{*compare}
    Of the four, which would you recommend?{*compare}{*list}{*any}
    Is it only these 3 that you do?{*list}{*another}
    Neither of those two, thanks.{+decline}{*another}{*thanks}
    Either of those two is fine, on {day}{+any}{+book}
    I'll have those two together, please.{+also}{+book}
    Can you tell me more about the first two?{*compare}{*list}{*amenity}
    Which of your five courts are [wanted:floodlit]?{+list}{+among}{*amenity}
    do all 4 [asked:include equipment]{+amenity}{+covers}{+price}{*among}{*compare}
    Which of your two barbers is free at {time:5}?{+availability}{*staff}
    I no understand these two, what is different?{+compare}
    Are any of those three free {day} for {people:2}?{+availability}
    [asked:Who teaches] the other two?{+amenity}{+staff}
    Out of your six tours, which is the [rank:shortest]?{*compare}{*list}
- scenes: site told answered listed
  domains: hotel
  turns: |
    Which of your three rooms is the [rank:quietest]?{*compare}{*list}
    Are your three rooms all [asked:en suite]?{+amenity}{*among}
    Tell me about your 4 cottages{+list}
    is any of your five rooms free on {day}{+availability}
    How do those two compare?{+compare}
    Of your two suites, which has [wanted:a bath]?{+among}{*list}{*amenity}{*compare}
    I see you've only six bedrooms. Would one be free on {day} for {people:two}?{+availability}{*book}
    what do those 2 [asked:cost]{?price}{+price}{*compare}
    Whichever of the three is free, {stay:2} nights from {day}.{+any}{+book}{*availability}
    Do both of your two lodges [asked:take dogs]?{+amenity}{*among}{*compare}
    Those two are too dear for us.{*decline}{*another}
- scenes: listed answered
  domains: restaurant
  turns: |
    Which of those two is [rank:nearer]?{+compare}
    are those three all in the same [asked:part of town]{?area}{*compare}
    What's the difference between your two menus?{+compare}
    I've been to those two already. Anywhere else?{+another}{*decline}
    Pick one of the three for me and book it for {people:4} at {time:8}.{+any}{+book}
# The same numbers as a party, a time or a length.
- scenes: listed answered told
  domains: restaurant business
  turns: |
    It's for {people:us two}, on {day}{*book}
    {people:We three} would like to come at {time:two}.{+book}
    Could you take {people:the four of us} on {day}?{+availability}{*book}
    Which of those has room at {time:2}?{+availability}
    which is free for {people:three} on {day}{+availability}
    All {people:five} of us are coming, so book {day} please.{+book}
    Are those free at {time:three}?{+availability}
- scenes: site told listed
  domains: hotel
  turns: |
    Which of your rooms is free for {stay:three} nights from {day}?{+availability}
    have you a room for {people:three} on {day}{+availability}{*book}
    It's only {people:we two}, for {stay:four} nights.{*book}{*availability}
# 8. The number that is wanted, and the one that is not.
- scenes: confirming checked changing
  domains: business
  turns: |
    {people:6} tickets, not just 1{*change}{*decline}{*book}
    No, I need {people:four} places, not only the one.{+decline}{*change}{*book}
    thats for 1, we need {people:5}{*change}{*decline}{*book}
    Not one ticket, {people:three}!{*change}{*decline}{*book}
    You've put me down as one but there are {people:seven} of us.{*change}{*decline}{*book}
    I asked for {people:8} spots, not 2{*change}{*decline}{*book}
    Is not 1 person, is {people:4} persons{*change}{*decline}{*book}
    It should be {people:two} seats rather than one, my husband is coming.{*change}{*decline}{*book}
    whoa, not 10 tickets, just {people:1}{*change}{*decline}{*book}
    Only {people:one} place, dear, not six. Six is my house number.{*change}{*decline}{*book}
    {people:3} passes instead of 2 pls{*change}{*decline}{*book}
    We want {people:12} tickets, one won't get us far{*change}{*decline}{*book}
- scenes: made recalled
  domains: restaurant business
  turns: |
    Why does it say 1? I wanted it for {people:6}.{+change}{*decline}
    that should be {people:4} people not just one{+change}{*decline}
    It's for {people:all five of us}, not only me.{+change}{*decline}
    We're {people:9}, not 2. Please fix it.{+change}{*decline}
    I meant {time:6} o'clock, not [was:1]{+change}{*decline}
    The 8 was the time, not how many. {people:Two} people at {time:8}.{+change}{*decline}
- scenes: confirming checked
  domains: restaurant business
  turns: |
    at {time:6}, not at 1{*change}{*decline}{*book}
    No no, {time:7} is when we're coming. There's only {people:3} of us.{+decline}{*change}{*book}
    {people:4} is how many, not what time{*change}{*decline}{*book}
    I said {time:2} in the afternoon, not 2 people{*change}{*decline}{*book}
    {day:the 6th}, not the 1st{*change}{*decline}{*book}
    Yes, and do we get [asked:six tickets or just one] for the group?{+affirm}{*book}{+amenity}
- scenes: confirming checked
  domains: hotel
  turns: |
    {stay:3} nights, not just 1{*change}{*decline}{*book}
    It's {people:four} guests, not just the one.{*change}{*decline}{*book}
    not 2 people, {stay:2} nights{*change}{*decline}{*book}
    Just {stay:one} night, not five. We're {people:five} people.{*change}{*decline}{*book}
# 9. Counts of other things are no party.
- scenes: site told answered
  domains: restaurant hotel business
  turns: |
    We're coming in two cars, is there room to [asked:park]?{?parking}
    I'm five months pregnant, are there [asked:many stairs]?{+amenity}
    can we [asked:leave 3 bikes somewhere]{+amenity}
    We've two buggies between us. Will they [asked:fit through the door]?{+amenity}
    I have 4 suitcases, you have [asked:place for keep them]?{+amenity}
    I walk with two sticks these days. Is there a [asked:handrail]?{+amenity}
    Could I [asked:use two vouchers] at once?{+amenity}{*price}
    I've phoned three times. Get me a human.{+person}
    Is it OK to [asked:split it over 2 cards]?{+amenity}{*price}
    We've been married forty years on {day} and would like to book for {people:two}.{+book}
    {people:5} of us in 2 cars, {day}. got space?{+availability}{*book}
    My wife's eight months gone, so [note:somewhere near the toilets] please. {people:Two} of us on {day}.{+book}
    It's two buses for me to get there. What's your [asked:address]?{?address}
- scenes: site told answered
  domains: business
  turns: |
    I'm five months pregnant. Is it [asked:safe] to have the [wanted:[term:deep tissue massage]]?{+amenity}
    im 20 weeks pregnant, can i book [wanted:[term:prenatal yoga]] {day} {time:10}{+book}{*availability}
    We've two cars that need an [wanted:[term:MOT]], {day} if you can.{+book}{+also}{*availability}
    Six shirts for [wanted:pressing], I'll bring them {day}.{+book}
    It's a 3 bedroom house, I'd like an [wanted:[term:end of tenancy clean]] on {day}{+book}
    My pup is four months old. Could he start [wanted:[term:obedience class]] on {day}?{+book}{*availability}{*amenity}
    I'm six weeks out from a hip replacement and need [wanted:physio]. {day} at {time:2}?{+book}{*availability}
    12 windows and a conservatory, [asked:how much] to [wanted:clean them]{?price}{+price}{*total}
    I've failed my test three times. Book me a [wanted:[term:refresher lesson]] for {day}.{+book}
    I take a size 9, do you [asked:hire out boots]?{+amenity}{*offers}
    We're on the 4th floor with 15 boxes, need [wanted:a van and a man] {day}{+book}{*availability}
    Been playing 2 years, is the [wanted:[term:improvers' class]] [asked:too hard for me]?{+amenity}
    I have 2 [wanted:teeth broken], when dentist can see me?{+availability}{*book}{*soonest}
- scenes: confirming checked naming
  domains: restaurant hotel business
  turns: |
    Yes please. [note:We'll be in two cars].{+affirm}{*book}
    yep, and [note:im five months pregnant] if that matters{+affirm}{*book}
    That's right. [note:We have three large dogs in the car].{+affirm}{*book}
    Fine. It's my 3rd time with you so I know the way.{+affirm}{*book}
    [person:<first-name> <surname>], and [note:two of us are deaf]{*book}{*affirm}
    Go ahead, I've been meaning to for six months{+affirm}{*book}
    ok. is there [asked:parking for 2 vans]{?parking}{*affirm}{*book}
- scenes: asking
  domains: restaurant hotel business
  turns: |
    Two cars, {people:seven} people.{*book}{*affirm}
    {people:2} of us, well two and a bump, I'm six months along{*book}{*affirm}
    {people:four} adults plus [note:2 dogs]{*book}{*affirm}
    Three families, which makes {people:eleven}.{*book}{*affirm}
    {people:five} ladies, on {day}{*book}{*affirm}
    {people:two} grown-ups{*book}{*affirm}
    we're {people:3} mums-to-be{*book}{*affirm}
    {people:six} heads{*book}{*affirm}
    {people:4} drivers{*book}{*affirm}
    One minibus, {people:14} of us in it{*book}{*affirm}
    {people:Five} old soldiers, for our reunion on {day}.{*book}{*affirm}
    {people:2} colleagues from the Madrid office, I am not coming myself{*book}{*affirm}
# 10. "Same" gives no new value.
- scenes: refused checked confirming nomatch
  domains: hotel
  turns: |
    Try the [wanted:[term:Garden Room]], same nights{*change}{*decline}{*book}{*availability}{*another}
    same nights, but {people:3} of us{*change}{*decline}{*book}
    Same group, from {day} instead.{*change}{*decline}{*book}{*availability}
    Is there another room for the same nights?{+availability}{+another}{*decline}
    Same people, same dates, just somewhere [rank:cheaper]{+another}{*decline}{*availability}
    what about {day}, same number of nights{+availability}{*change}{*decline}{*book}
    The same party as before, only for {stay:two} nights.{*change}{*decline}{*book}
    Nights are the same, persons are the same, only I want [wanted:[term:sea view double]]{*change}{*decline}{*book}{*another}
    Keep the nights as they are and make it {people:four} guests.{*change}{*decline}{*book}
    Anything else going those same nights?{+availability}{+another}{*decline}
    still the same lot of us, try {day}{*availability}{*change}{*decline}{*book}
    Could you check the [wanted:[term:Loft]] for the same stay?{+availability}{*change}{*decline}{*another}
- scenes: made recalled
  domains: hotel
  turns: |
    Swap us to the [wanted:[term:Courtyard Twin]], same nights.{+change}
    Could my parents have a room too, same nights?{+book}{+also}{*availability}
    Move it to {day}, same group, same length{+change}
    same nights but we're {people:5} now{+change}
    Leave the nights the same, I only want to add that [note:we need a cot].{*change}{*message}{*hold}
- scenes: refused retimed checked
  domains: restaurant business
  turns: |
    same group, {day} instead{*change}{*decline}{*book}{*availability}
    Same people, but at {time:8}.{*change}{*decline}{*book}{*availability}
    Try {day}, same time, same numbers{*change}{*decline}{*book}{*availability}{+same_time}
    Same day, same crowd, what about {time:5}?{+availability}{*change}{*decline}{*book}
    It would be the same party, naturally. Have you anything on {day}?{+availability}{*change}{*decline}
    we are same persons, only change to {day}{*change}{*decline}{*book}
    Headcount's unchanged, let's just do {time:9}{*change}{*decline}{*book}
    as many as I said before, on {day}{*change}{*decline}{*book}{*availability}
- scenes: made
  domains: business
  turns: |
    And the [wanted:[term:zip line]] afterwards for the same group, please.{+book}{+also}{*straight_after}
    Book the same gang in again on {day}, same time{+book}{+also}{+same_time}
    Can we switch to the [wanted:[term:canoe trip]]? Same group.{+change}
# "Same" with a new value, or of something else.
- scenes: refused checked confirming
  domains: hotel
  turns: |
    Same room, {stay:three} nights{*change}{*decline}{*book}
    same start but [shift:one night fewer]{*change}{*decline}{*book}
    Not the same nights, no. From {day} for {stay:2}.{+decline}{*change}{*book}
    Is it the same [asked:price] every night?{?price}{+price}{*hold}
    Different group this time, {people:six} of us{*change}{*decline}{*book}
    It's all the same to me, go ahead.{+affirm}{*book}{*any}
    Would we [asked:keep the same room all week]?{+amenity}{*hold}
- scenes: checked confirming
  domains: restaurant business
  turns: |
    Same group [shift:plus one], my brother's in town{*change}{*decline}{*book}{+join}
    same lot [shift:minus two]{*change}{*decline}{*book}
    Smaller group now, {people:3}.{*change}{*decline}{*book}
    Thanks all the same, but no.{+decline}{*thanks}{*hold}
    Will we all be [asked:in the same room]?{+amenity}{*hold}
# 11. "Quarter to eight" and "ten to eight" are one time.
- scenes: checked retimed asking offered
  domains: restaurant business
  turns: |
    put us down for {time:quarter to eight}{+book}{*affirm}{*change}
    Put me down for {time:ten to six}, please.{+book}{*affirm}{*change}
    Book it for {time:twenty to seven}{+book}{*affirm}{*change}
    {time:five to one} if you can{*book}{*affirm}{*change}{*availability}
    We'll come at {time:a quarter to nine}, {people:four} of us.{+book}{*affirm}{*change}
    {time:quarter to 5}{*book}{*affirm}{*change}
    lets say {time:10 to 3}, gives me ten mins to park{*book}{*affirm}{*change}
    I should prefer {time:five and twenty to four}.{*book}{*affirm}{*change}
    How about {time:a quarter of six}?{*book}{*availability}{*change}
    {time:quarter till seven} works for us{*book}{*affirm}{*change}
    {people:two} for {time:ten to two}{*book}{*affirm}{*change}
    Pencil us in at {time:twenty past eight} on {day}.{+book}{*affirm}{*change}
    stick me down for {time:ten past four}{+book}{*affirm}{*change}
    Is possible {time:twenty to twelve}?{+availability}{*book}{*change}
    {day} at {time:twenty-five to six}, there's {people:five} of us{*book}{*affirm}{*change}
    around {time:quarter to two}{*book}{*affirm}{*change}
    {time:ten after five}, right when I get off{*book}{*affirm}{*change}
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    move it to {time:ten to eight}{+change}
    Could you push it to {time:quarter to nine}?{+change}{*later}
    Bring it forward to {time:twenty to six}, please.{+change}{*earlier}
    change to {time:5 to 7}, just before the hour{+change}
    Put it back to {time:ten to four}, would you? The bus is never on time.{+change}{*later}
    Can we go from [was:quarter past six] to {time:quarter to seven}?{+change}{*later}
    make it {time:five to twelve} instead{+change}
    Switch us to {time:quarter to one}, same group.{+change}
    My [was:ten to three] needs to be {time:twenty past three}{+change}{*later}
# Two numbers with "to" between them that are not one time.
- scenes: made recalled changed
  domains: restaurant business
  turns: |
    move it from [was:ten] to {time:eight}{+change}
    We've gone from ten to {people:eight} people.{+change}
    Cut the party from five to {people:four}, please.{+change}
    Change it from [was:the 10th] to {day:the 8th}{+change}
    numbers are down, twenty to {people:twelve}{+change}
    Can you shift my [was:5] over to {time:7}?{+change}
- scenes: asking site
  domains: restaurant business
  turns: |
    any time [time:from ten to two] on {day}{*book}{*availability}
    I'm free [time:five to eight], anywhere in that window{*book}{*availability}
    Put us down for {people:eight}, at {time:quarter to seven}.{+book}
    put us down for {people:ten} people at {time:eight}{+book}
    Somewhere [time:between six and quarter to eight]{*book}{*availability}
    Are you [asked:open ten to six] on {day}?{?openhours}{+hours}
    Nine times out of ten I'm free on {day}, so let's say then.{*book}
    It's for {people:four} children, aged [age:five to eight], on {day}{*book}
# 12. Later, and its lookalikes.
- scenes: retimed checked refused
  domains: restaurant business
  turns: |
    anything later{+later}{+availability}{*change}{*decline}
    Anything later?{+later}{+availability}{*change}{*decline}
    Have you got anything a bit later on?{+later}{+availability}{*change}{*decline}
    nothing later than that?{+later}{+availability}{*change}{*decline}
    I work till 6, anything later{+later}{+availability}{*change}{*decline}
    Is there anything later for the same group?{+later}{+availability}{*change}{*decline}
    5 is too early for us. What comes after?{+later}{+availability}{*change}{*decline}
    Might you have something further on in the day?{+later}{+availability}{*change}{*decline}
    u got any later ones{+later}{+availability}{*change}{*decline}
    More late is possible?{+later}{+availability}{*change}{*decline}
    Those two are both before I finish. Anything after them?{+later}{+availability}{*change}{*decline}
    Y'all have anything later for {people:4}?{+later}{+availability}{*change}{*decline}
    We'd never be ready by then, can it be any later?{+later}{*availability}{*change}{*decline}
    later pls{+later}{*availability}{*change}{*decline}
    anything later on {day}{+later}{+availability}{*change}{*decline}
    Not that early! Keep going.{+later}{*availability}{*change}{*decline}
    anything earlier? i start work at 2{+earlier}{+availability}{*change}{*decline}
    Nine's too late for Mum. Is there something before?{+earlier}{+availability}{*change}{*decline}
    I'll decide later{+hold}{*decline}{*bye}
    Can I [asked:add someone later] if need be?{+amenity}{*hold}
    That's fine, see you later{+affirm}{*book}{*bye}
    Go on then. Anything later and I'd be asleep.{+affirm}{*book}
    It must be [time:no later than 7].{*availability}{*change}{*decline}{*earlier}
    ok yes, can i [asked:pay later]{+affirm}{*book}{+amenity}{*price}
    What's {time:the very latest you have}?{+availability}{+last}{*later}{*decline}
    Book that, and I'll send the names later.{+book}{*affirm}
- scenes: made recalled
  domains: restaurant business
  turns: |
    Actually, is there anything later?{+later}{*change}{+availability}
    could we come a bit later than that{+later}{+change}{*availability}
    Thanks, talk later{+thanks}{*bye}
    If anything changes later, [asked:how do I let you know]?{+amenity}{*has_booking}
# 13. "First" that asks for nothing soon.
- scenes: site site told answered
  domains: business
  turns: |
    It's my first visit. Can I book a [wanted:[term:check-up]] on {day} at {time:3}?{+book}{*availability}
    This will be my first visit, [asked:what should I bring]?{+amenity}
    [asked:how long] is my first visit likely to be{?duration}
    Is there a [asked:discount on my first visit]?{+amenity}{+price}
    I'd like to arrange my first visit for {day}.{+book}
    first time here, [wanted:[term:skin fade]] {day:sat} {time:11}{+book}{*availability}
    My son wants [wanted:his first haircut], he's [age:two]. {day} around {time:10}?{+book}{*availability}
    Do I need to [asked:fill in a form before my first appointment]?{+amenity}
    Is my first lesson ever, I am little nervous. You have space {day}?{+availability}{*book}
    On my first visit I saw [wanted:[term:Dr Okafor]], and I should like her again on {day}.{+book}
    [asked:How much] is the first session?{?price}{+price}
    Do I have to [asked:have a patch test first]?{+amenity}
    Can I move my first appointment to {day}?{+change}{+has_booking}
    It's our first go at [wanted:[term:paddleboarding]], {people:2} spots {day} please{+book}
    when is my first visit, i lost the card{+recall}{+has_booking}
    Getting [wanted:my first tattoo]! What do you have on {day}?{+availability}{*book}
# "First" that does.
- scenes: site site told answered
  domains: business
  turns: |
    What's the first visit you could offer me?{+soonest}{+availability}{*book}
    It's my first visit, and I'd like the first appointment you've got.{+soonest}{+book}{*availability}
    first free slot for a [wanted:[term:hygienist]] pls{+soonest}{*book}{*availability}
    When's the first time you could [wanted:look at my boiler]?{+soonest}{+availability}{*book}
    I'm new here and in some pain, so whatever comes up first.{+soonest}{*book}{*availability}
    Give me the first [wanted:[term:swim lesson]] that has {people:2} spaces{+soonest}{+book}{*availability}
    Which is first day you have place?{+soonest}{+availability}
    Never been before. How soon can I get in?{+soonest}{+availability}{*book}
- scenes: site told answered
  domains: restaurant hotel
  turns: |
    It's our first visit, so [asked:where] exactly are you?{?address}
    my first visit to the city! can i book for {people:2} on {day}{+book}{*availability}
    We loved our first visit and want to come back on {day}, {people:four} of us.{+book}
    [note:It's our first anniversary]. Have you anything on {day}?{+availability}{*book}
    First, do you [asked:allow dogs]?{+amenity}
    What's the first date you could take {people:six} of us?{+soonest}{+availability}{*book}
    We'll have the first opening you've got, for {people:two}.{+soonest}{+book}{*availability}
    Have you room on {day:the first of May}?{+availability}
- scenes: confirming checked naming
  domains: restaurant business
  turns: |
    Yes please. It's my first visit, so I may be a few minutes finding you.{+affirm}{*book}
    yep, [note:first time so go easy on me]{+affirm}{*book}
    [person:<first-name> <surname>]. You won't have me on file, it's my first visit.{*book}{*affirm}
    Let me ask my daughter first.{+hold}{*decline}
    Is that really the first you have? I'd hoped for sooner.{*soonest}{+earlier}{+availability}{*decline}
