# Chatty, anxious, elderly, formal and apologetic British and Irish customers at every stage; model-written and model-labelled.
- scenes: site told
  domains: restaurant
  turns: |
    My brother is over from Canada for the first time in eleven years. I should like to reserve a table for {people} on {day}, at {time} if I may.{+book}
    We're burying my aunt on Monday so it's been quite a week. Could you put {people:the three of us} down for {day}? I can't face cooking.{+book}
    Dear Sir or Madam, kindly reserve a table for {people:my wife and myself} on {day} at {time}. Yours faithfully, [person:<first-name> <surname>]{+book}{*greet}
    The cooker's packed in again, would you believe. We'll have a table {day:tonight} please, {people} of us.{+book}
    Howya, the mammy turns 85 and won't hear of a fuss. Book us in for {people} on {day} anyway, and [note:no singing or candles].{+book}{*greet}
    I do hope I'm doing this properly. A table for {people:one}, please, {day} at {time:noon}.{+book}
    The matinee finishes at five and Doreen's slow on the steps. So could we have a table at {time:quarter to six} for {people}?{+book}
    Our bell ringers have their outing on {day} and muggins here has to feed them. I need to book for {people}.{+book}
    Sorry to be a nuisance. I'd like to come {day} at {time}, and [note:I'll need a chair with arms].{+book}
    We came in 1998 on our first date! I want to bring him back on {day}, {people:just us two}, about {time}.{+book}
    I expect you're run off your feet. Would there be any tables left on {day}?{+availability}
    My daughter may be driving up, though she never tells me anything. If she did, would you have room for {people} at {time}?{+availability}{*hold}
    Don't put anything in the book, I'm only sounding you out. How are you fixed {day} for {people}?{+availability}{+hold}
    We're off the ferry at four and we'll be famished. Is there any chance at all of a table around {time}?{+availability}{*book}
    Gerald can't eat late with his tablets. Have you anything [time:before 7] on {day}?{+availability}
    We're both retired so one day's as good as another. When's your next free table for {people}?{+soonest}{*availability}
    I'm ever so sorry to ask. My friend's been told she's coeliac, do you do [asked:gluten free]?{+amenity}
    I wear two hearing aids and the last place was like a railway station. Do you [asked:play loud music]?{+amenity}
    It's my turn to treat and I'm only on the pension. Roughly [asked:how dear is a meal]?{?pricerange}{+price}
    We'd be coming on from ten o'clock Mass. What time do you [asked:open the doors]?{?openhours}{+hours}
    My late husband always did the navigating. [asked:Whereabouts are you] exactly?{?address}
    Biscuit is fourteen and just sleeps under the table. Might we [asked:bring our dog]?{+amenity}
    Mother eats like a sparrow these days. Could she have [asked:a smaller portion]?{+amenity}
    The bank's closed our branch, it's a disgrace. Do you still [asked:take cash]?{+amenity}
- scenes: site told
  domains: hotel
  turns: |
    We're having the house rewired and I can't stand the dust. I'd like a room for {people} from {day}, {stay} nights.{+book}
    Good afternoon. Our granddaughter graduates nearby and we're so proud. Please reserve a room for {people:my husband and me} on {day}.{+book}{*greet}
    I've to be at the hospital for seven the next morning, nothing sinister. May I have a room on {day} for {stay:one} night?{+book}
    Himself has finally retired after 42 years on the buses. Put us down for {stay} nights from {day}, would you?{+book}
    I haven't been away on my own before. I'd like to book {stay} nights, and [note:a room near the lift would be a comfort].{+book}
    I write to request accommodation for {people} persons, arriving {day} and remaining {stay} nights.{+book}
    My son offered us his sofa bed but not with my back. We'll take a room on {day} please.{+book}
    There's a gang of us coming up for the hurling. Can I book {people} in for {day}, {stay} nights?{+book}
    Our usual landlady has sold up, sadly. Have you any vacancies on {day}?{+availability}
    I know it's a long shot with the races on. Would you have {stay} nights free from {day} for {people}?{+availability}
    It all depends on the cattery so I can't commit. I only wondered whether {day} was free.{+availability}{+hold}
    We were toying with a little break, as the doctor says sea air would help. Anything for {people} around {day}?{+availability}
    The ceiling's come down and we have to get out. What's the first night you could take us?{+soonest}{*availability}{*book}
    I had a new hip in March and I'm still wary of stairs. Is there [asked:a lift]?{+amenity}
    Our coach gets in at ten in the morning, which is awkward. Could we [asked:leave our cases] with you?{+amenity}
    My husband's health is up and down. Would we be [asked:charged if we had to cancel]?{+amenity}{+price}{+forfeit}
    Forgive me, it's vulgar to talk about money. What do you [asked:charge for a night]?{?pricerange}{+price}
    We've a blue badge and Ken can't walk far. Have you [asked:your own car park]?{?parking}
    I've never got on with duvets. Can one have [asked:sheets and blankets]?{+amenity}
    I take insulin, you see. Would there be [asked:a fridge in the room]?{+amenity}
    We do like our kippers of a morning! Is [asked:breakfast included]?{+amenity}{+price}{+covers}
    My niece wants to send flowers on ahead. Could I trouble you for [asked:your postal address]?{?address}
- scenes: site told
  domains: business
  turns: |
    I can't reach my own feet any more, isn't it awful. Could I book to [wanted:have my toenails cut] on {day}?{+book}
    It's my niece's wedding and I look like a haystack. Put me down for a [wanted:[term:shampoo and set]] {day} at {time}, please.{+book}
    The piano was my mother's and hasn't been touched since 2009. I should like to [wanted:have it tuned] on {day}.{+book}
    I've only just noticed it runs out on the 30th, I feel sick. Please can I book an [wanted:[term:MOT]] for {day}?{+book}
    We'd jackdaws in it all spring. Could you come and [wanted:sweep the chimney] {day} [time:morning]?{+book}
    Monty has rolled in something unspeakable. I'd like a [wanted:[term:full groom]] for him at {time} {day}.{+book}
    I'm 68 and my husband did all the driving. I've plucked up courage and want to book a [wanted:[term:refresher lesson]].{+book}
    I keep holding the paper further away. May I make an appointment for an [wanted:[term:eye test]] on {day}?{+book}
    The grandchildren are with us and climbing the walls. Can we book the [wanted:[term:pony trek]] for {people} on {day}?{+book}
    My wife and I feel we ought to put our affairs in order. Kindly arrange an appointment to [wanted:draw up our wills] on {day} at {time}.{+book}
    I did something silly lifting the compost. Can I get in with [wanted:[term:Siobhan]] {day}, as she sorted me last time?{+book}
    We've always fancied it since seeing that programme. We'd like the [wanted:[term:shepherd's hut]] for {stay} nights from {day}, {people} of us.{+book}
    The cousins are home from Boston and mad to see the seals. Book {people} on the [wanted:[term:island cruise]] at {time}, good man.{+book}
    I'm a terrible coward and have put it off six years. Please book me a [wanted:[term:check-up]] {day}, and [note:I'm very frightened of the drill].{+book}
    I've shrunk, apparently! I'd like to come in at {time} to [wanted:get some trousers taken up].{+book}
    The telly's up so loud the neighbours knocked. My wife says I'm to book a [wanted:[term:hearing test]], so here I am.{+book}
    Our committee meets on {day} and the church roof is leaking. We wish to hire the [wanted:[term:small hall]] from {time}.{+book}
    It's making a sort of knocking and I daren't sleep. How soon could somebody [wanted:look at the boiler]?{+soonest}{*availability}{*book}
    I don't like to push in front of anybody. What's the earliest you have for [wanted:[term:ear wax removal]]?{+soonest}{*availability}
    I've sat on my glasses, like an eejit. I'll take the very first appointment going.{+soonest}{+book}
    My neighbour goes and she's made some lovely bowls. Are there places left on the [wanted:[term:pottery taster]] {day}?{+availability}
    I'm reliant on the bus and my pass doesn't start till half nine. Is there anything {day} [time:after 10]?{+availability}
    I'm only enquiring for the moment, mind. Would the [wanted:[term:narrowboat]] be free for {stay} nights from {day}?{+availability}{+hold}
    I hate changing people once I'm used to them. Has [wanted:[term:Martin]] any gaps on {day}?{+availability}
    We might go to our son's in Leeds, it's not settled. Would you have room to [wanted:board our cat] from {day}?{+availability}{*hold}
    It was my grandfather's and it's stopped at ten past two. [asked:What would it cost] to [wanted:mend a mantel clock]?{?price}{+price}
    I can't leave Arthur on his own for long. [asked:How long] does the [wanted:[term:reflexology]] take?{?duration}
    I got stung badly by the last crowd. [asked:How much] is [wanted:[term:gutter clearing]], all told?{?price}{+price}{*total}
    I never learned as a girl and I'm 74 now. Am I [asked:[*age:too old] to start] [wanted:[term:swimming lessons]]?{+amenity}
    I've a pacemaker, I ought to say. Is the [wanted:[term:sauna]] [asked:safe with a heart condition]?{+amenity}
    My wife has bought me this and I've two left feet. Do I need [asked:special shoes] for [wanted:[term:beginners ballroom]]?{+amenity}
    The forecast's desperate altogether. What happens to the [wanted:[term:balloon flight]] [asked:if it rains]?{+amenity}
    I don't drive any longer, on account of my eyes. Do you do [asked:home visits]?{+amenity}{*offers}
    Sorry, silly question. Should I [asked:empty the oven first]?{+amenity}
    I've only an hour on the meter. [asked:Will it take long] to [wanted:get my passport photos done]?{?duration}
    My grandson is [age:nine] and Robin Hood mad. Is there [asked:a [age:minimum age]] for [wanted:[term:archery]]?{+amenity}
    I was given a voucher and haven't a notion what to spend it on. What treatments do you do?{+list}
    I've just retired and my wife wants me out from under her feet. What classes have you got?{+list}
    Would you be good enough to set out the services you offer? The leaflet has gone in the recycling.{+list}
    We've visitors coming and I'm at a loss. What sort of tours are there?{+list}
    I mustn't go mad, what with the gas bill. What have you got [bound:under £40]?{+list}
    It's all new to me, dear. Could you run through the choices?{+list}
    I'm a complete novice with a rod. Tell me what you offer and I'll have a think.{+list}{*hold}
    My sister came home raving about you. What all do ye do there?{+list}
- scenes: site told stumped answered
  domains: restaurant hotel business
  turns: |
    I got a ticket last time I came to town and I'm still cross. [asked:Where does one park]?{?parking}
    I like to write these things in my little book. What's your [asked:telephone number]?{?phone}
    I don't want a wasted journey, it's two buses. [asked:What hours do you keep]?{?openhours}{+hours}
    The taxi man will want to know. What's the [asked:Eircode]?{?address}
    My sister uses a walking frame, bless her. Are there [asked:any steps at the entrance]?{+amenity}
    This is rather delicate. Is there [asked:a lavatory on the ground floor]?{+amenity}
    I don't care to put my card into the computer. Do you require [asked:a deposit]?{+amenity}{+price}
    I'm not cancelling anything, I'm just a worrier. [asked:How much notice] would you need if I were poorly?{+amenity}{*price}{*forfeit}
    I found a gift voucher behind the clock from two Christmases ago. Do you [asked:honour old vouchers]?{+amenity}
    If you don't ask you don't get, my mother said. Is there [asked:a reduction for pensioners]?{+amenity}{+price}
    You're very good. And would you be [asked:open over lunchtime] at all?{?openhours}{*thanks}{+hours}
    The trains are so unreliable now. What would happen [asked:if we were held up]?{+amenity}
- scenes: site told stumped asking finding
  domains: restaurant hotel business
  turns: |
    No offence to you, I'm sure you're very clever. I'd just prefer to talk to a human being.{+person}
    I'm getting in a dreadful muddle. Is there somebody there I could speak to?{+person}
    Kindly put me through to the manager.{+person}
    My fingers are too stiff for all this typing. Could one of the staff ring me?{+person}{*message}
    Ah here, is there no real person about the place?{+person}
    It's rather a private matter. I would sooner discuss it with the proprietor.{+person}
    I spoke to a nice girl called Becky last time. Could you fetch her, or anyone really?{+person}
    My grandson set this up and he's gone home. What am I supposed to do?{+help}
    I've never used one of these. What sort of thing may I ask you?{+help}
    Sorry, I'm a bit lost. How does this work?{+help}
    Oh dear, I've made a pig's ear of it. Can we go back to the very beginning?{+restart}
    The cat walked over the keyboard. Wipe the slate and we'll start afresh.{+restart}
    While I have you, do you know which day the bins go? They've changed it again.{+offtopic}
    I'm stuck on seven across. What's the capital of Peru?{+offtopic}
    My tomatoes have all got blight this year. I blame the wet June.{+offtopic}
    You wouldn't know who won the match? The wireless is broken.{+offtopic}
- scenes: site
  domains: restaurant hotel business
  turns: |
    Good morning to you. I hope I find you well.{+greet}
    Hello? Is this thing on?{+greet}
    Hello there, grand soft day isn't it{+greet}
    Good evening, and apologies for the lateness of the hour.{+greet}
- scenes: listed
  domains: business
  turns: |
    Goodness, what a lot. I'll have the [wanted:[term:cut and blow dry]], as that's what Jean has.{*book}
    I'm not made of money, I'm afraid. Whichever is [rank:cheapest].{*book}{+any}
    I can't sit for long with my sciatica. Which is the [rank:shortest]?{*compare}
    It's our ruby wedding so hang the expense. Book us the [rank:dearest] one.{+book}
    You'll think me very dim. What's the difference between the [wanted:[term:interim service]] and the [wanted:[term:full service]]?{+compare}
    Not the [unwanted:[term:hot stones]], I came over all faint last time. The [wanted:[term:Indian head massage]] sounds nicer.{*book}
    She's a dear girl but she does talk. Anyone but [unwanted:[term:Chloe]], please.{*another}{*any}
    I'd say the [wanted:[term:tandem]] would be a laugh. Put us down for that on {day}.{+book}
    My daughter's paying and I don't want to take advantage. Something [bound:no more than £30].{*list}
    None of those is quite what I pictured, sorry. Is there anything else?{+another}{*list}{*decline}
    We'd want [wanted:the one with the wood stove]. Frank feels the cold terribly since his operation.{*book}
    I'm torn, I always am. How does the [wanted:[term:watercolour class]] compare with [wanted:[term:life drawing]]?{+compare}
    Just the [wanted:[term:wash and wax]], I think. It only goes to the shops and back.{*book}
    He's a big lad, eighteen stone. We had better have the [rank:largest].{*book}
    The [wanted:[term:owl encounter]] would delight her. [asked:What does that come to], though?{?price}{+price}{*total}
    Is the [wanted:[term:gel manicure]] much different from the [wanted:[term:classic]]? I've only ever done my own.{+compare}
    I suppose [wanted:[term:Mr Patel]], since he did my husband's knee.{*book}{*hedge}
    Oh, I can't decide on my own. Leave it with me till my daughter calls round.{+hold}{*decline}
    The [wanted:[term:gin tasting]], God forgive us. There'll be {people} of us.{*book}
    I only want [wanted:the hedge cut back], nothing fancy. The council have written twice.{*book}
- scenes: offered answered
  domains: business
  turns: |
    That's less than I'd feared. Would you book it for {day} at {time}, please?{+book}{*affirm}
    Oh my, it was twelve pounds when I started coming. Have you something [rank:cheaper]?{*another}{*list}{*decline}
    It sounds lovely but I'd have to be back for the carer. [asked:How long does it last]?{?duration}
    I'm sure he's very able. But is there someone else, perhaps [wanted:a lady]?{+another}{*decline}
    Before I say yes, and don't laugh. [asked:Does it hurt]?{+amenity}{*hold}
    That's not quite it, I explained badly. I meant [wanted:having the carpets cleaned].{*decline}{*another}{*change}
    And [asked:what would the damage be]? I'll need to get to the post office first.{?price}{+price}{*total}
    Well, you can't take it with you. Sign {people:my sister and me} up.{+book}{*affirm}
    My friend Pat would like to watch, she's very nosy. May I [asked:bring someone along]?{+amenity}
    The mower's no use to me as it is. When's the soonest you could take it?{+soonest}{*availability}{*book}{*affirm}
    Hmm, I'm not sure it's me. What other ones do you do?{+another}{*list}{*decline}
    I've bowls on Mondays and the hospice shop Wednesdays. Is it free on {day} at all?{+availability}{*affirm}
- scenes: asking
  domains: restaurant
  turns: |
    Let me count. There's Maureen, the two Johns and their wives, and me, so {people:six}.{*book}
    We don't like driving in the dark. Say {time}.{*book}
    It'll have to be {day}, as Tuesday is my day for the clinic.{*book}
    Just {people:myself}, I'm afraid. I lost my wife in February.{*book}
    We were eight but the Hendersons have shingles. {people:Six}, at {time}.{*book}{*change}
    Would {time:half twelve} be a bother? Dad likes his dinner in the middle of the day.{*book}{*availability}
    I've the calendar in front of me now. {day}, {time}, for {people}.{*book}
    There'll be {people}, and [note:we'll need a high chair]. It's our first great-grandchild!{*book}
    Seven, no, I tell a lie, {time:half past seven}. He won't miss the news.{*book}{*change}
    Any time in the [time:evening], we're not fussy. The cows are milked by then.{*book}{*availability}
    Oh sorry, didn't I say? {people} of us on {day}.{*book}
    {people:Me and the three grandchildren}, heaven help you.{*book}
- scenes: asking
  domains: hotel
  turns: |
    Only {stay} nights. We can't leave the greenhouse any longer.{*book}
    The christening's on the Sunday, so we'd come on {day:the Saturday}.{*book}
    It's {people:my sister and myself}. [note:Twin beds please], she kicks.{*book}
    We'd arrive {day}, God willing, and stop {stay} nights.{*book}
    I had thought four but the kennels can't manage it. {stay:Three} nights, then.{*book}{*change}
    We shall be {people} in all. My mother-in-law has invited herself.{*book}
    Just the {stay:one} night, pet. We fly out at six next morning.{*book}
    Where are my glasses? Here we are, from {day}, for {people}.{*book}
    It's such a long drive that we may as well make it {stay} nights.{*book}{*change}
- scenes: asking
  domains: business
  turns: |
    The district nurse comes at nine, so {time:eleven} would be safest.{*book}
    My son can run me in on {day}. He's very good like that.{*book}
    I'm no use first thing, I need to loosen up. Some time in the [time:afternoon].{*book}{*availability}
    Whenever you first have a gap, dear. I've nothing on.{+soonest}{*book}{*availability}
    {day} at {time}, if that wouldn't put anybody out.{*book}
    We're {people}, all from the same rambling club.{*book}
    I collect the little ones at quarter past three. So it must be [time:before 2] on {day}.{*book}{*availability}
    You tell me, I'd hate to pick a busy one. What times have you on {day}?{+availability}{*book}{*any}
    We'd want the campervan {stay} nights. That's if we're still speaking by then!{*book}
    The sooner the better, I haven't slept with it.{+soonest}{*book}
    Ah sure {day} would do rightly, around {time}.{*book}
- scenes: offered checked confirming
  domains: restaurant hotel business
  turns: |
    Oh, that is a weight off my mind. Yes please.{+affirm}{*book}{*thanks}
    That would be most satisfactory. Please proceed.{+affirm}{*book}
    Ah go on so. You only live once.{+affirm}{*book}
    I've just shouted up to Brian and he says that's fine. Do book it.{+affirm}{+book}
    If you're quite sure it's no trouble, then yes.{+affirm}{*book}
    I don't see why not! It'll get me out of the house.{+affirm}{*book}
    That'd be grand, thanks a million.{+affirm}{*book}{*thanks}
    I was going to ask my daughter first but blow it. Go ahead.{+affirm}{*book}
    Yes, before I lose my nerve.{+affirm}{*book}
    By all means. I should be much obliged.{+affirm}{*book}{*thanks}
    Aye, that'll do nicely, hen. I'll put it on the fridge.{+affirm}{*book}
    Yes please, and [note:I'm rather deaf so do speak up]. People think I'm being rude.{+affirm}{*book}
    Lovely, yes. Is there [asked:somewhere to leave the car]?{+affirm}{*book}{?parking}
    You've been so helpful that I feel awful. But no, thank you.{+decline}{*thanks}
    On reflection I think not. We've just had the vet's bill.{+decline}
    Ah no, you're grand. We'll leave it.{+decline}
    I've just looked at the calendar and I'm a silly old fool. No, it won't do.{+decline}{*reopen}
    I must respectfully decline on this occasion.{+decline}
    My husband's pulling a face. Better not, sorry.{+decline}
    It's a bit beyond us, to be truthful. We'll give it a miss.{+decline}
    Oh, don't press anything yet! I must ask Sheila and she's at her aqua class till four.{+hold}{*decline}
    Bear with me, there's somebody at the door.{+hold}
    It does sound right, but I never decide anything the same day. May I sleep on it?{+hold}{*decline}
    Hold your horses till I find the diary.{+hold}
    I'd love to say yes. I just need to hear from the hospital first.{+hold}{*decline}
    I was only asking, really. I hope I haven't committed myself.{+hold}{*decline}
    I'll have to run it by herself. She's the boss.{+hold}{*decline}
    Not just yet, if you don't mind. Can I [asked:get my money back if I'm ill]?{+hold}{+amenity}{*decline}{+price}{+forfeit}
- scenes: checked retimed
  domains: restaurant business
  turns: |
    {time} would suit beautifully. It gives me time to walk the dog.{*book}{*affirm}
    Oh dear, our last bus is ten past nine. Is there nothing [shift:earlier]?{*availability}{*change}{*decline}
    Beggars can't be choosers! We'll take the {time}.{+book}{*affirm}
    I'd be all of a fluster getting there for that. Could it be [shift:half an hour later]?{*change}{*availability}{*decline}
    That's just when I have my nap, I'm ashamed to say. What about {day} instead?{*change}{*availability}{*decline}
    I suppose {time:quarter past two}, then. I can always record my programme.{*book}{*affirm}{*hedge}
    No, that's no earthly use, I'm at a funeral. Have you anything in the [time:evening]?{+availability}{*decline}{*change}
    I hate to be awkward. Would {time} on {day} be out of the question?{*availability}{*change}{*book}{*decline}
    Make it {time} so, and I'll get the young lad to drop me.{*book}{*affirm}{*change}
    What a shame, we'd set our hearts on it. When's the next one you do have?{+soonest}{*availability}{*decline}
    The roadworks are shocking at that hour. Try [time:after 6] for me, would you?{*availability}{*change}{*decline}
    If it's all the same to you I'll plump for {time}.{*book}{*affirm}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    It's [person:Mrs <surname>]. We've been coming for donkey's years.{*book}
    [person:<first-name> <surname>], though nobody ever spells it right.{*book}
    My daughter Karen usually does this, but put it under me, [person:Edna Birtwistle].{*book}
    The name is [person:Major <surname>] and the number is [phone:01632 960214].{*book}
    I was christened Margaret but I'm [person:Peggy Doyle] to everyone.{*book}
    Oh, how rude of me not to say. [person:<first-name> <surname>].{*book}
    [person:Padraig O'Suilleabhain], and good luck with that! The mobile's [phone:07700 900318].{*book}
    Better use my maiden name, [person:<surname>], as it's meant to be a surprise.{*book}
    I'm [person:<first-name> <surname>], on [phone:01632 960771]. Let it ring, I'm often in the garden.{*book}
    You may put [person:Dr <surname>]. Not the medical kind, so don't show me your rash.{*book}
    It's [person:Niamh Gallagher], love. Same as the singer but no relation.{*book}
    [person:<first-name> <surname>] here. My son set me up an email, [email:grannyb@example.com].{*book}
    Put [person:Sister Bernadette], if you would. The convent is [phone:01632 960045].{*book}
    I'm only the neighbour doing the typing. It's to go under [person:<first-name> <surname>].{*book}
    [person:Miss Winifred Ashby]. Miss, please, not Ms.{*book}
    It's [person:<surname>]. And sorry, I said the wrong day, it should be {day}.{*book}{*change}
    One hears of such scams. [asked:What do you do with my details]?{+amenity}{*hold}
    Certainly, [person:<first-name> <surname>]. I ought to mention [note:I'll have my guide dog with me].{*book}
- scenes: phoning
  domains: restaurant hotel business
  turns: |
    I never ring myself so I've had to look. It's [phone:07700 900452].{*book}
    Best use the landline, [phone:01632 960883]. The mobile lives in a drawer.{*book}
    [phone:07700 900107], I think. It's on a sticker on the back.{*book}
    I'm hopeless on the telephone so I'll give you my son's, [phone:07700 900664].{*book}
    I may be reached on [phone:01632 960390].{*book}
    It's [phone:07700 900926], but the signal's brutal out our way.{*book}
    We've had the same one since 1974. [phone:01632 960512].{*book}
    I'd rather not, if you'll forgive me. I get so many nuisance calls.{+decline}
    Would an email do instead? It's [email:h.pemberton@example.com].{*book}{*decline}
    Wait now till I find it, it's in my other handbag.{+hold}
- scenes: confirming checked naming
  domains: restaurant business
  turns: |
    Oh, I've told you wrong, I was looking at last year's calendar. It's {day}.{*change}{*decline}
    Nearly! It was {time} I wanted. My fault, I expect.{*change}{*decline}
    I forgot to count myself, would you credit it. We're {people}.{*change}{*decline}
    Not Tuesday, dear, {day:Thursday}. Tuesday's my chiropodist.{*change}{*decline}
    Audrey's just rung and she's feeling left out. Could you make it [shift:one more]?{*change}{*decline}{+join}
    I beg your pardon, I meant {time} on {day}. These keys are so small.{*change}{*decline}
    The time isn't right, I'm afraid. I must have pressed something.{+reopen}{*change}{*decline}
    Wait, that's the wrong number of people. I've confused you.{+reopen}{*change}{*decline}
    Thinking about it, we'd be rushing from the station. [shift:An hour later] would be wiser.{*change}{*decline}
    All correct bar the name, which is [person:<first-name> <surname>]. It happens constantly.{*change}{*decline}
- scenes: confirming checked
  domains: hotel
  turns: |
    Sorry, it's {stay} nights. I was counting the days instead.{*change}{*decline}
    My wife points out that we're at the dentist then. Could we arrive {day}?{*change}{*decline}
    It seems a pity to rush home. Might we have [shift:one more night]?{*change}{*decline}{+also}
    No, there's {people} of us. We can hardly leave Mam behind.{*change}{*decline}
    Oh heavens, that's not the date I meant at all.{+reopen}{*change}{*decline}
    The number of nights is wrong, I fear. I did say I was no good at this.{+reopen}{*change}{*decline}
    That's all in order, yes. [note:No feather pillows], please, they set off my chest.{+affirm}{*book}
    I've given you our old number, what a goose. It's [phone:01632 960128].{*change}{*decline}{+mistyped}
- scenes: made changed
  domains: restaurant hotel business
  turns: |
    Well, that was easier than I thought! Thank you so much.{+thanks}
    You've been a great help altogether. Mind yourself now, bye bye bye.{+thanks}{+bye}
    I'm most grateful. Good day to you.{+thanks}{+bye}
    Must dash, I've scones in the oven. Cheerio!{+bye}
    Wait till I tell my grandson I did it all by myself. Ta ever so.{+thanks}
    That's everything, dear. Night night and God bless.{+bye}{*thanks}{*decline}
    I've found a pen now. Would you read it all back to me?{+recall}{*has_booking}
    It has definitely gone through, has it? I shall only lie awake.{+recall}{*has_booking}
    What was my reference again? It's gone clean out of my head.{+recall}{*has_booking}
    I should have said, [note:my husband uses a wheelchair]. Could you add that on?{*change}{*message}{*has_booking}
    One small thing. [note:It's her ninetieth birthday], if the staff could be told.{*change}{*message}{*has_booking}
    Splendid. Will I get [asked:something in writing]?{+amenity}{*thanks}{*has_booking}
    Now I just have to find you! [asked:Which road are you on]?{?address}
    I'm always early for everything. Is there [asked:somewhere to sit and wait]?{+amenity}
    Oh no, I didn't mean to press that! Can you take it back?{+undo}{*cancel}
    I've been too hasty, as usual. Please undo what you've just done.{+undo}{*cancel}
    Janey mac, my thumb slipped. Reverse that, will you?{+undo}{*cancel}
    You'll want to throttle me. Could it be {day} instead?{+change}{*has_booking}
    While I'm on a roll, I'd like to make a second booking for {day}.{+book}{*another}{*has_booking}{+also}
    Oh bother, I've just seen the day's wrong.{+reopen}{*change}{*has_booking}
    And if my leg's bad, am I [asked:allowed to cancel on the day]? I'm sure it won't be.{+amenity}{*has_booking}{*price}{*forfeit}
- scenes: changed
  domains: restaurant hotel business
  turns: |
    Now she says the first day suited after all. Could you put it back as it was?{+undo}{*change}{*has_booking}
    I wish I'd left well alone. Please go back to the original.{+undo}{*change}{*has_booking}
    Sorry, sorry, ignore that alteration. I was reading the wrong page of the diary.{+undo}{*change}{*has_booking}
    Would you be a dear and change it back? Harold's put his foot down.{+undo}{*change}{*has_booking}
    That's much better. Thank you for putting up with me.{+thanks}
- scenes: site
  domains: restaurant business
  turns: |
    I booked last week and now the hospital's sent for me the same morning. Could you move it to {day}?{+has_booking}{+change}
    It's [person:<first-name> <surname>] again, the bad penny. Can my booking be made {time} instead?{+has_booking}{+change}
    We're down for four but my cousins have descended on us. Could it be {people:seven}?{+has_booking}{+change}
    I wrote it on an envelope and my husband's thrown it out. What time am I booked for on [was:{~day}]?{+has_booking}{+recall}
    I'm so sorry, I've come down with a streaming cold. I'll have to cancel [was:{~day}] at [was:{~time}].{+has_booking}{+cancel}
    We're stuck behind a tractor. Please tell them we'll be ten minutes late for our [was:{~time}].{+has_booking}{+message}
    My lift has let me down. Is there any way of pushing my booking [shift:an hour later]?{+has_booking}{+change}
    I believe my daughter booked us in for [was:{~time}] on [was:{~day}]. Would you check? She's very scatty.{+has_booking}{+recall}
    The bus never came and I'm walking as fast as I can. Do ask them not to give my place away.{+has_booking}{+message}
    There's been a death in the family and we've to go to Mayo. We won't be needing the [was:{~time}] we booked.{+has_booking}{+cancel}
    Please don't cancel us, we're on our way! Norman couldn't find his teeth.{+has_booking}{+message}
- scenes: site
  domains: hotel
  turns: |
    We have a room with you on [was:{~day}] but my wife has had a fall. With great regret I must cancel.{+has_booking}{+cancel}
    Further to my reservation [reference:<code>], I should like to extend to {stay} nights.{+has_booking}{+change}{*also}
    The sailing's been delayed with the wind. Let the desk know we won't check in till near midnight.{+has_booking}{+message}
    I booked back in January and have heard nothing since. Are we still expected on [was:{~day}]?{+has_booking}{+recall}
    They've called a rail strike, wouldn't you know. Can our stay start [shift:a day earlier]?{+has_booking}{+change}
    We're booked with you on [was:{~day}] and I've started packing. Are there [asked:hairdryers in the rooms]?{+has_booking}{+amenity}
    We got home safely but I've left my nightie on the back of the door. Could housekeeping have a look?{+message}{*has_booking}
    The wedding's off, don't ask. You can let our rooms go, the name's [person:<surname>].{+has_booking}{+cancel}
- scenes: site
  domains: restaurant hotel business
  turns: |
    I have a booking and I'm afraid I need to alter it. I do apologise.{+has_booking}{+change}
    My memory's like a sieve. Have you anything down for [person:<first-name> <surname>]?{+has_booking}{+recall}
    It pains me to do it, but please cancel [reference:<code>]. Doctor's orders.{+has_booking}{+cancel}
    I think I may have booked twice in my panic. Could you show me all my bookings?{+has_booking}{+recall}{+every}
    We're moving to Devon to be near our son. Please cancel everything we have with you.{+has_booking}{+cancel}{+every}
    I'm filling in the new calendar. Would you list every date I've got booked?{+has_booking}{+recall}{+every}
    I'll be in plaster for eight weeks. You'd better take all my bookings out.{+has_booking}{+cancel}{+every}
    I'm booked for [was:{~day}] and I don't want to cancel. I only wondered [asked:where to park].{+has_booking}{?parking}
    I shan't be able to come on [was:{~day}] after all. Do give my place to someone else.{+has_booking}{+cancel}
    I made a booking, [reference:<code>], and I've a horrid feeling the date is wrong.{+has_booking}{+reopen}{*change}{*recall}
- scenes: site told stumped
  domains: restaurant hotel business
  turns: |
    I think I left my stick with you on Tuesday. It has a duck's head, would someone look?{+message}
    I'm not one to complain. However, we were kept waiting forty minutes and nobody apologised.{+message}
    Would you pass on my thanks to the young man who helped me to the car? He was kindness itself.{+message}{*thanks}
    My statement shows I've been charged twice. I'm sure it's an honest mistake but please tell someone.{+message}
    I'm mortified, I've come home with somebody else's umbrella. Tell them I'll drop it back.{+message}
    Just so they know, the light over your front step is out. I nearly went my length.{+message}
    I've lost a pearl earring, of no value except to me. If it turns up I'm on [phone:01632 960637].{+message}
    Tell Maura that [person:Bridie Walsh] was asking for her.{+message}
    I wish to register my dissatisfaction with the manner in which my wife was spoken to yesterday.{+message}
- scenes: finding
  domains: restaurant hotel business
  turns: |
    I've got it on the back of the gas bill. [reference:<code>], if I can read my own writing.{*has_booking}
    Would it be [reference:<code>]? There are so many numbers on this email.{*has_booking}
    The reference with which I was furnished is [reference:<code>].{*has_booking}
    Oh lord, I haven't the foggiest. It'd be under [person:<first-name> <surname>].{*has_booking}{*decline}
    I never got one that I know of. My number's [phone:07700 900781], does that help?{*has_booking}{*decline}
    Give me a minute, it's upstairs and I'm not quick.{+hold}{*has_booking}
    I put it somewhere safe, which is fatal. No, I can't find it.{*decline}{*has_booking}
    Found it, in the biscuit tin! [reference:<code>]{*has_booking}
    The printer ate it. It was for {day}, name of [person:<surname>].{*has_booking}{*decline}
    My wife is reading it out to me. She says [reference:<code>].{*has_booking}
- scenes: recalled
  domains: restaurant hotel business
  turns: |
    Oh thank goodness, I thought I'd dreamt it. Leave it just as it is.{*thanks}{*decline}{*affirm}{*has_booking}
    That's the one. I'm afraid it has to go, we've both got the flu.{+cancel}{*affirm}{*has_booking}
    That clashes with the Mothers' Union. Could you shift it to {day}?{+change}{*has_booking}
    I'm sure there was another. What else have I got booked, all told?{+recall}{+every}{*has_booking}{*another}
    Cancel that and all the others too, please. I'm going in for my operation.{+cancel}{+every}{*has_booking}
    That isn't the day I asked for, I'm almost certain.{+reopen}{*change}{*decline}{*has_booking}
    Could you put it in my own name, [person:<first-name> <surname>]? We've separated, you see.{+change}{*has_booking}
    I've a new mobile since the old one went in the bath. Please change it to [phone:07700 900239].{+change}{*has_booking}{*mistyped}
    We're not ready for it, with the builders in. Could it go [shift:a week later]?{+change}{*has_booking}
    Quite right. Do warn them we may be a little late, as Mother won't be hurried.{+message}{*affirm}{*has_booking}
    Scrap the lot of them, I'm sorry. The car's failed and we're stranded.{+cancel}{+every}{*has_booking}
- scenes: recalled made
  domains: restaurant business
  turns: |
    Poor Enid's had a turn, so we'll be [shift:one fewer].{+change}{*has_booking}
    I'd forgotten the man's coming about the meter. Might we say {time}?{+change}{*has_booking}
    Word has got round the choir and now we're {people}. Can you cope?{+change}{*has_booking}{*availability}
    I don't want to cancel, only to move it. {day} at {time} would be ideal.{+change}{*has_booking}
    It gets dark so soon now. Could you bring it [shift:two hours earlier]?{+change}{*has_booking}
- scenes: changing
  domains: restaurant hotel business
  turns: |
    Yes please, and I promise that's the last time.{+affirm}{*change}{*has_booking}
    Do, so. You've the patience of a saint.{+affirm}{*change}{*thanks}
    That would get me out of a hole. Please make the alteration.{+affirm}{*change}{*has_booking}
    No, leave it be. I'll rearrange the dentist instead.{+decline}{*has_booking}
    Oh, now I'm dithering. Don't touch it until I've rung my sister.{+hold}{*decline}
    Actually {day} would be better still. Sorry to mess you about.{+change}{*decline}{*has_booking}
    It's all getting too complicated. Just cancel it altogether.{+cancel}{*decline}{*has_booking}
    Is there [asked:a fee for changing]? I'd like to know before I agree.{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
    On second thoughts we'll stick with what we had. Better the devil you know.{+decline}{*undo}{*has_booking}
- scenes: cancelling
  domains: restaurant hotel business
  turns: |
    Yes, I'm afraid so. We were so looking forward to it.{+affirm}{*cancel}{*has_booking}
    There's nothing else for it. Go ahead, with my apologies.{+affirm}{*cancel}
    Do, please. We'll be back when he's on his feet.{+affirm}{*cancel}
    I hereby confirm the cancellation.{+affirm}{*cancel}{*has_booking}
    Oh no, don't! I only wanted to look at it.{+decline}{*recall}{*has_booking}
    My neighbour's just offered to drive me, isn't that kind? So keep it.{+decline}{*has_booking}
    Hang on, would I [asked:lose my deposit]? It's a lot of money to us.{+amenity}{*hold}{*has_booking}{+price}{+forfeit}
    It seems such a shame. Could we move it to {day} rather than lose it?{+change}{*decline}{*has_booking}
    Let me see how she is in the morning before you do.{+hold}{*decline}
    Yes, and any others in my name, every one. I'm not up to it this winter.{+affirm}{+cancel}{+every}{*has_booking}
    Not that one, dear, the other one.{+decline}{*another}{*cancel}{*has_booking}
- scenes: cancelled
  domains: restaurant hotel business
  turns: |
    Thank you for being so understanding. I do hate letting people down.{+thanks}
    Oh help, I've cancelled the wrong one! Can you get it back?{+undo}{*has_booking}
    You'll never believe it, they've just rung to say they can come. Would you reinstate it?{+undo}{*book}{*has_booking}
    I'm regretting that already. Could you un-cancel it, if that's a word?{+undo}{*has_booking}
    I should be right as rain by {day}. Would you book me in afresh for then?{+book}
    Do tell the staff it's nothing they did. It's only my wretched knee.{+message}
    I don't like owing anybody. Is there [asked:anything to pay for cancelling]?{+amenity}{*has_booking}{+price}{+forfeit}
    Ah well, it can't be helped. Goodbye for now.{+bye}
    Once the dust settles we'd still like to come. Is there much free on {day}?{+availability}
- scenes: stumped
  domains: restaurant hotel business
  turns: |
    Never mind, dear, you can't know everything. Thanks for trying.{+thanks}{*decline}
    It does rather matter to us. Is there anyone there who would know?{+person}
    Perhaps I put it badly. I meant, can you get [asked:a mobility scooter through the door]?{+amenity}
    Ah, we'll chance it. Book us in for {day} regardless.{+book}
    Then I had better ring up like in the old days. [asked:What number do I dial]?{?phone}{*person}
    Would you leave them a note asking? There's no rush, I'm in all week.{+message}{*affirm}{*person}
- scenes: site told answered
  domains: business
  turns: |
    The bride's mother is wearing lilac so I'm back to square one. I'd like a [wanted:[term:hat fitting]] on {day}.{+book}
    My lad's got his Confirmation and he's like a sheep. Can I book him a [wanted:[term:dry cut]] at {time}?{+book}
    There's scratching in the loft and I'm beside myself. Please send a man {day} to [wanted:deal with the mice].{+book}
    I promised my wife forty years ago. Reserve {people:two} places on the [wanted:[term:steam train ride]], please.{+book}
    My slice is the talk of the club. I'd better have a [wanted:[term:golf lesson]] {day} at {time}.{+book}
    The Revenue have written and I can't make head nor tail of it. I need an appointment to [wanted:do my tax return].{+book}
    We're clearing Dad's bungalow, sixty years of it. I want to hire a [wanted:[term:Luton van]] on {day}.{+book}
    All four children are home at once, a miracle. Book us a [wanted:[term:family portrait]] for {day}.{+book}
    Our rabbit is overdue and I feel dreadful. Can I bring her for her [wanted:[term:vaccination]] at {time}?{+book}
    My photographs have all vanished off it. Could I come {day} to [wanted:have the laptop looked at]?{+book}
    My son lives in Lyon now and I feel such a fool there. Have you space in [wanted:[term:French conversation]] on {day}?{+availability}
    The lads from the Men's Shed are half thinking of it. Would there be a lane for {people} at {time}?{+availability}{*hold}
    I'm told it's good for balance. Is the [wanted:[term:tai chi]] full up on {day}?{+availability}
    The key's sticking and I live alone. How quickly can you [wanted:change a lock]?{+soonest}{*availability}{*book}
    The springs have gone but I'm fond of it. [asked:What do you ask] to [wanted:re-cover an armchair]?{?price}{+price}
    I'd need to tell Dial-a-Ride when to fetch me. [asked:How long am I in for] with [wanted:[term:acupuncture]]?{?duration}
    I swell up something shocking. Do you [asked:provide the suits] for [wanted:[term:beekeeping]]?{+amenity}
    We've the old tourer out of the barn. Do the pitches have [asked:electric hook-up]?{+amenity}
    My wife gets queasy in the bath. Is the [wanted:[term:mackerel trip]] [asked:very choppy]?{+amenity}
    I only want a little thank-you for my home help. What's the [rank:least expensive] thing you do?{*list}{+price}
- scenes: site told answered
  domains: restaurant
  turns: |
    We've been meeting monthly since nursing college in 1969. Lunch for {people} on {day}, please.{+book}
    I'm meeting my son's intended and I'm all nerves. Could you keep us a table at {time}, [note:somewhere quiet]?{+book}
    He got the all clear! Table for {people:the pair of us} {day:tomorrow}, please.{+book}
    It's for after the month's mind. We'd need seats for {people} at {time} on {day}, if you'd book that.{+book}
    Might I prevail upon you for a table on {day}? [note:My guest has a shellfish allergy].{+book}
    I've left it late as per usual. I don't suppose you've anything {day} at {time}?{+availability}{*book}
    We got turned away last Easter and I never heard the end of it. Is {day} filling up?{+availability}
    My granddaughter's gone vegan since university. Is there [asked:anything without meat or dairy]?{+amenity}
    Ronald won't wear a tie now he's retired. Have you [asked:a dress code]?{+amenity}
    I've baked it myself, as I do every year. May we [asked:bring our own cake]?{+amenity}
    We do linger, I warn you. [asked:When do you shut]?{?openhours}{+hours}
    We're plain people, really. Is it [asked:terribly expensive]?{?pricerange}{+price}
- scenes: site told answered
  domains: hotel
  turns: |
    I'm tracing my grandmother's people in the parish records. I shall want a room for {stay} nights from {day}.{+book}
    The baby's due any minute and they've no spare bed. Book {people:Granny and Grandad} in from {day}, please!{+book}
    We honeymooned with you in 1976. We'd like to come back on {day} for {stay} nights.{+book}
    I'm judging the dahlias at the county show. Please hold me a room for {day}, [note:ground floor if possible].{+book}
    The others are camping but I'm past all that. Would you have a bed for {people:one} on {day}?{+availability}{*book}
    I'm making enquiries of several establishments, so nothing firm. Could you accommodate {people} for {stay} nights?{+availability}{+hold}
    I'm no good till I've had my tea. Is there [asked:a kettle in the room]?{+amenity}
    I can't climb in and out of a bath now. Have you [asked:walk-in showers]?{+amenity}
    We're slow starters these days. [asked:When must we be out of the room]?{+amenity}
    We've saved up specially. [asked:What are your rates]?{?pricerange}{+price}
- scenes: asking
  domains: restaurant business
  turns: |
    Not Monday, that's my washing day. {day:Wednesday}.{*book}
    I should think {time}. The traffic will have died down.{*book}
    It's {people}, assuming Derek behaves himself.{*book}{*hedge}
    My pension goes in on {day}, so let's have it then.{*book}
    Oh, about {time:ten to one}? The bus drops me at the corner.{*book}
    {day:The day after tomorrow}, please. I'm waiting in for a parcel till then.{*book}
    We'd be {people:four adults and a child}. She's [age:six] and good as gold.{*book}
    Shall we say {day} at {time}? I'll have had my hair done.{*book}
    I honestly don't know yet, they never answer my messages. I'll come back to you.{+hold}{*decline}
    Gosh, you've put me on the spot. What have you got free?{+availability}
    Do you know, I've gone off the whole idea. Sorry for wasting your time.{+decline}{*cancel}
    {time}, going by the kitchen clock, for {people}.{*book}
    Early, for I'm up with the lark. [time:Before 11] on {day}.{*book}{*availability}
    That depends on the buses. [asked:How late do you stay open]?{?openhours}{+hours}
- scenes: asking offered
  domains: hotel
  turns: |
    {stay:Two} nights is plenty. I miss my own bed.{*book}
    From {day}, as that's when my neighbour can feed the hens.{*book}
    Only {people:the wife and me}. The children are long flown.{*book}
    Our party numbers {people}, for {stay} nights commencing {day}.{*book}
    We'd land in on {day}, after the match.{*book}
    Call it {stay} nights. My sister and I fall out after that.{*book}
- scenes: retimed
  domains: restaurant business
  turns: |
    Spoilt for choice! I'll have {time}, thank you kindly.{*book}{*affirm}{*thanks}
    None of those, I'm sorry to say. I mind the baby all that day.{+decline}
    The [rank:earliest], please. I only fret if I'm kept waiting.{*book}{*soonest}{*affirm}
    We had better take the [rank:latest], as Donal is never ready.{*book}{*affirm}{*last}
    Well, it's not ideal, but we'll manage. Yes.{+affirm}{*book}{+hedge}
    Would {day} be any quieter? I can swap my shift at the library.{+availability}{*change}{*decline}
    I'll jot those down and ask the girls. Don't keep one for me.{+hold}{*decline}
    {time:Half four} it is. I'll have a sandwich to tide me over.{*book}{*affirm}
    Would it help if we were only {people}? Clive needn't come.{*availability}{*change}
    Could you stretch to [shift:fifteen minutes later]? I'm not as nippy as I was.{*change}{*availability}{*decline}
- scenes: naming
  domains: restaurant hotel business
  turns: |
    [person:Mr <surname>]. You may remember my wife, she had the red coat.{*book}
    It's [person:Aoife Ni Bhriain], on [phone:07700 900573]. I'm at work till five.{*book}
    I've just remarried at 79, so it's [person:<first-name> <surname>] now!{*book}
    Kindly enter it as [person:Canon <surname>].{*book}
    Just [person:Dot] will do, everybody knows me.{*book}
    My husband Alan's coming too but I'm the organised one. [person:Hilary Cross], [phone:01632 960904].{*book}
    Sorry, the kettle was boiling. [person:<first-name> <surname>].{*book}
    its [person:mavis thorne] sorry i cant find the capitals{*book}
- scenes: confirming
  domains: restaurant hotel business
  turns: |
    I've been through it twice with the magnifier. All present and correct.{+affirm}{*book}
    That's it to a T. Aren't you clever!{+affirm}{*book}
    Yes, I think so. Oh, I do hope so. Yes.{+affirm}{*book}
    Bang on, fair play to you. Fire ahead.{+affirm}{*book}
    You've my name spelt wrong. It's a small thing but it irks me.{+reopen}{*change}{*decline}
    That phone number doesn't look like mine.{+reopen}{*change}{*decline}{+mistyped}
    Something's not right there. Can I correct it?{+reopen}{*change}{*decline}
    Yes, but put that [note:I can't manage stairs]. I'd hate to cause a scene.{+affirm}{*book}{*change}{*hedge}
    Stop, stop, my daughter's on the other line about it.{+hold}{*decline}
    I've got cold feet, I'm afraid. Please don't book it.{+decline}{*hold}{*cancel}
    Did I say Sunday? I'm going doolally, I meant {day:Saturday}.{*change}{*decline}
    Before you do, must I [asked:pay anything today]? My purse is downstairs.{+amenity}{*hold}{+price}
- scenes: site
  domains: business
  turns: |
    Pickle's come into season, so I must cancel her [wanted:[term:grooming]] on [was:{~day}].{+has_booking}{+cancel}
    I'm due to see [wanted:[term:Fiona]] but I've jury service, at my age! Could it be moved to {day}?{+has_booking}{+change}
    I've lost the little card you gave me. When is my [wanted:[term:hygienist]] appointment?{+has_booking}{+recall}
    I passed my test, to everyone's astonishment. So you can cancel all my remaining lessons.{+has_booking}{+cancel}{+every}
    Your man is coming on [was:{~day}]. Tell him the bell's broken and to knock hard.{+has_booking}{+message}
    I've my first [wanted:[term:massage]] booked for [was:{~day}] and I'm rather shy. Do I [asked:have to undress]?{+has_booking}{+amenity}
    I booked a course of six and I've lost track. Can you give me all the dates?{+has_booking}{+recall}{+every}
    We have the cottage booked but my leave's been cut. Could we reduce it to {stay} nights?{+has_booking}{+change}
    I completely forgot my appointment this morning and I could weep. Please give her my apologies.{+message}{*has_booking}
    The child has chickenpox. Can we put his lesson [shift:a week later]?{+has_booking}{+change}
- scenes: site
  domains: restaurant
  turns: |
    We have a table on [was:{~day}] at [was:{~time}]. Would you let the chef know [note:my sister can't have onions]?{+has_booking}{*message}{*change}
    The babysitter's let them down so the party's off. Kindly release our table for [was:{~day}].{+has_booking}{+cancel}
    I reserved for ten but they're dropping like flies. We're now {people:six}.{+has_booking}{+change}
    I'm probably fussing. Is our table for {people} still all right for [was:{~day}]?{+has_booking}{+recall}
    The sermon went on and on. Tell them we're coming but we'll be twenty minutes behind.{+has_booking}{+message}
    I've the Rotary lunches booked with you through to spring. Might I see all of them?{+has_booking}{+recall}{+every}
- scenes: recalled made
  domains: hotel
  turns: |
    The forecast's glorious, so could we stop [shift:two more nights]?{+change}{*has_booking}{+also}
    My brother has asked to tag along. That makes {people}, if you'd amend it.{+change}{*has_booking}
    They've moved the funeral. We now need to arrive on {day}.{+change}{*has_booking}
    I'd fret about the cat. Cut it down to {stay} nights, please.{+change}{*has_booking}
    We like to set off at dawn. [asked:How early may we check in]?{+amenity}{*has_booking}
    Could you add that [note:we'll need a cot]? We've been landed with the baby.{*change}{*message}{*has_booking}
- scenes: made recalled
  domains: restaurant hotel business
  turns: |
    Oh crumbs, my wife's already booked elsewhere. I'll have to cancel it.{+cancel}{*undo}{*has_booking}
    I feel a heel, but would you strike it out? Something's come up at home.{+cancel}{*undo}{*has_booking}
    So how many bookings is that I have now? Read me the whole lot.{+recall}{+every}{*has_booking}
    Say the day once more, would you? The dog was barking and I lost my place.{+recall}{*has_booking}
    I'd feel happier hearing it from a real person. Could I have a word with reception?{+person}{*has_booking}
    Do tell them I'm sorry for all the chopping and changing.{+message}{*has_booking}
    I may need to move it, depending on the scan. Don't do anything for now.{+hold}{*has_booking}
    Smashing. Ta-ra, chuck, see you then.{+bye}{*thanks}
- scenes: told answered
  domains: restaurant hotel business
  turns: |
    That's set my mind at rest. Thank you, dear.{+thanks}
    Oh good, in that case I'll book. {day}, if you can.{+book}
    I see. I'll talk it over with Bernard when he's in from the shed.{+hold}{*decline}
    That's all I wanted to know. Much obliged, and good afternoon.{+thanks}{+bye}
    What a pity, that rules us out. Thanks all the same.{+thanks}{*decline}
    Well, that's more than the other place does. Have you any room on {day}?{+availability}
    One more and then I'll leave you in peace. Is there [asked:a bus stop nearby]?{+amenity}
    Right you are. And would there be [asked:a disabled bay]?{?parking}
    Good, for it can't wait. What's the nearest date you have?{+soonest}{*availability}
    Slan go foill, I've the dinner to put on.{+bye}
- scenes: listed offered
  domains: business
  turns: |
    Which is [rank:gentlest]? I bruise like a peach.{*compare}
    Anything but the [unwanted:[term:kayak]]. I'd never get out again.{*another}{*decline}
    Is the [wanted:[term:half day]] any better than the [wanted:[term:taster]]? I don't want to be fleeced.{+compare}
    I'll be brave and have the [wanted:[term:highlights]]. Book it for {day}.{+book}{*affirm}
    I lost the top of the message. Could I see them all again?{+list}
    We've had a whip-round and it has to be [bound:under £100].{*list}{*another}
    I had him before and we didn't get on. Who else is there?{+another}{*list}{*decline}
    They all sound alike to me. How do they differ?{+compare}
    I'd prefer [wanted:something indoors]. I'm only just over bronchitis.{*another}{*decline}{*list}
    The [wanted:[term:bread making]], please. My last loaf could have sunk a ship.{*book}{*affirm}
