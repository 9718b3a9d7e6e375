# What enemies think under Insight. An enemy has the thought of the first row that applies to it.
# A row applies when all that it names holds:
#
# kind    its kind
# doing   any of these is the type or the name of a running node of its tree
# attack  the state of its attack service: target (it has none), range, cooldown, chilled, turn, windup, fired
# lacks   this cog of its own has been pulled
# is      all of these facts hold
# not     none of these facts holds
# about   there is such a subject. Insight rings it, and a line may give its {name} and the {way} to it.
# share   it is among this share of enemies, so that a pack doesn't think as one
# say     the lines, of at most 64 letters. Each enemy keeps to one of them.
#
# Facts
#   frozen stunned staggered chilled   an effect holds it
#   hurt                               it has less than half its health
#   calm searching returning hostile   its mood
#   suspicious                         it is calm, and has begun to notice its target
#   hiding                             it keeps out of the way of a shooter whom it can't answer
#   leash_ends                         it is near the end of its leash
#   winding_up rushing                 its attack
#   rewired turned                     its cogs were changed; it is on the mage's side
#   disarmed cracked                   its attacks were pulled; it will shatter when it thaws
#   armoured tempered                  it has armour left; it can't be shattered
#   will_hit_you will_attack will_die will_crash will_notice   by the forecast
#
# Subjects
#   key near_key          the nearest key on the floor; one within 6 tiles
#   barrel frost_barrel   one whose burst would catch it
#   grudge                the enemy that hit it, while it is after that one
#   foe                   the enemy that it fights
#   victim                an enemy that it is about to hurt
#   shooter               another enemy, who is about to attack and will hit the player
#   rare_cog              one that it holds
#   running_cog           a fitted cog whose branch runs; {name} is the thought in its row of tables/cogs.yaml
#   fitted_cog            the same for the cog that was fitted last
#   quirk                 the same for its quirk, or for the counter that a boss has fitted itself

# It can't act.
- {is: [frozen, cracked], say: ["Only the ice is holding me together."]}
- {kind: furnace, is: [will_die], say: ["Was that five minutes?"]}
- {kind: furnace, is: [frozen], say: ["Not my cogs! The water will go cold!"]}
- {is: [frozen], about: rare_cog, say: ["Not the {name} cog. Anything but that."]}
- {is: [frozen, tempered], say: ["You can't crack me. Just don't open me."]}
- {is: [frozen, winding_up], say: ["When I thaw, I finish this.", "Hold that thought."]}
- {is: [frozen], say: ["Don't look inside. It's private.", "Mind my cogs. I need those.", "Cold. Cold. Lid's stuck open."]}
- {is: [stunned], say: ["Who's ringing? Is it me?", "What was I doing?", "Everything is bells."]}
- {is: [staggered], kind: ram, say: ["Who put that there?", "That was not you."]}
- {is: [staggered], say: ["Which way is up?", "Steady. Steady."]}

# It fights its own.
- {about: grudge, say: ["That {name} hit me. That {name} HIT me.", "The mage can wait. The {name} first.", "You'll pay for that, {name}."]}
- {is: [turned], about: foe, say: ["I never liked that {name}.", "Nothing personal, {name}.", "New orders: the {name}."]}
- {is: [turned], doing: [escort], say: ["I'm with the mage now.", "Who's next, boss?"]}
- {about: foe, say: ["Traitor! Get the {name}!", "That {name} has gone wrong."]}
- {about: victim, say: ["That {name} had better move.", "If the {name}'s in the way, too bad."]}
- {is: [will_die], not: [calm], say: ["I have a bad feeling about this.", "Tell the Furnace I tried."]}
- {is: [will_die], say: ["What a quiet shift.", "Nothing ever happens here."]}

# Its cogs have been changed.
- {doing: [get_refitted], say: ["Tinker! Somebody took my gun!", "A tinker will have a spare."]}
- {about: running_cog, say: ["{name}"]}
- {is: [disarmed, hostile], say: ["Click. Click. Why won't it work?", "I'll just follow you, then. Angrily."]}
- {about: fitted_cog, say: ["{name}"]}
- {doing: [keep_post], say: ["I'd come and get you. I forget how.", "This spot is fine. I live here now."]}
- {lacks: search, not: [hostile], say: ["Was I looking for someone?"]}
- {lacks: go_home, is: [hostile], say: ["Home? Never heard of it. Lead on."]}
- {lacks: flee, is: [hostile], say: ["I ought to be scared. Odd."]}
- {lacks: repair, is: [hostile], say: ["They're all broken, and I don't care."]}
- {lacks: alarm, is: [hostile], say: ["There was something I had to ring."]}
- {is: [disarmed], say: ["I feel lighter. Is that bad?"]}
- {is: [rewired], not: [winding_up, rushing], say: ["Something's rattling in my head.", "Friend, foe. All the same now."]}

# It has a quirk. The Furnace has more on its mind than its counter.
- {kind: furnace, doing: [blaze], is: [winding_up], say: ["You're not the Foreman. You're a draught."]}
- {kind: furnace, doing: [meltdown], is: [winding_up], say: ["If I go out, who will they come back to?"]}
- {about: quirk, say: ["{name}"]}

# It attacks.
- {is: [will_crash], say: ["Nothing can stop me. Nothing.", "I don't do corners."]}
- {is: [rushing], say: ["Can't turn. Won't turn.", "Straight on! Straight on!"]}
- {kind: furnace, doing: [quake], say: ["Too close, little spark."]}
- {kind: furnace, doing: [meltdown], say: ["If I go out, who will they come back to?"]}
- {kind: furnace, doing: [blaze], say: ["You're not the Foreman. You're a draught."]}
- {kind: furnace, is: [hostile], say: ["Is that you, Foreman? It's nearly boiled."]}
- {kind: stomper, is: [winding_up], say: ["Up it goes. No stopping it now.", "Stay right there. I can't move."]}
- {kind: ram, is: [winding_up], say: ["One line. You're on it.", "Head down. Eyes shut."]}
- {kind: hound, is: [winding_up], say: ["My turn! My turn!", "Now! Now! Now!"]}
- {kind: gunner, is: [winding_up], say: ["I aim where you're going.", "Keep walking. Just like that."]}
- {is: [winding_up, will_hit_you], say: ["Hold still. This one's yours.", "Got you. Don't move."]}
- {is: [winding_up], say: ["Steady... steady...", "Here it comes."]}

# It looks after itself.
- {doing: [raise_alarm], say: ["If I ring it, they'll like me.", "The bell, the bell, get to the bell!"]}
- {doing: [heal], say: ["Just a dent. Give me a second.", "Me first. Then the others."]}
- {doing: [flee], kind: watcher, say: ["I only watch. I only watch!", "Don't hurt me, I have no arms."]}
- {doing: [flee], say: ["Not paid enough for this.", "Away. Anywhere. Away."]}
- {doing: [sidestep], say: ["Not twice, you don't.", "Hop!"]}
- {doing: [take_cover], not: [hiding], say: ["That stings. Cover. Where's cover?"]}
- {is: [hiding], say: ["Can't reach you. So you won't see me.", "I'll wait. You'll have to come round."]}
- {doing: [fall_back], say: ["I need a tinker. Where's the tinker?", "Mend me and I'm coming back."]}
- {doing: [recover], say: ["Need a moment. Don't hit me.", "Winding... back... up..."]}

# It fights.
- {is: [hostile, leash_ends], say: ["Not one step further from my post.", "Any further and it's not my job."]}
- {is: [hostile, will_hit_you, will_attack], say: ["I'm next. Stay just there.", "Nearly ready. You won't like it."]}
- {is: [hostile, armoured], say: ["Ice just tickles. Only our own fire hurts."]}
- {is: [hostile], about: rare_cog, say: ["Freeze me and you'd find {name}. So don't."]}
- {is: [hostile], about: barrel, say: ["That barrel's live. Please don't notice.", "One spark in that barrel and I'm scrap."]}
- {is: [hostile], about: frost_barrel, say: ["If that barrel goes, I freeze solid."]}
- {is: [hostile], not: [will_attack], about: shooter, share: 0.5, say: ["Eyes on me. Not on the {name}.", "Go on, {name}. I'll distract."]}
- {attack: turn, say: ["Not my turn. Not my turn.", "After you. No, after you."]}
- {attack: chilled, say: ["Trigger's... so... cold.", "Can't... feel... my gun."]}
- {kind: tinker, is: [hostile], say: ["Break them all you like. I mend.", "Nobody stays frozen on my shift."]}
- {doing: [flank], not: [will_attack], say: ["Not my turn. Not my turn.", "You watch them. I'll go round."]}
- {doing: [flank], say: ["Round the back, then bite.", "Nearly my turn. Nearly."]}
- {attack: range, say: ["Too far. Come closer.", "Just a few more steps."]}
- {doing: [strafe], attack: cooldown, say: ["Reloading. Don't come over now.", "Left, right, reload."]}
- {doing: [strafe, stand], say: ["This far and no nearer.", "I like you at a distance."]}
- {attack: cooldown, say: ["Load and walk. Load and walk.", "Where did I put the next one?"]}
- {doing: [move_to_target], say: ["Walk up. Squash. Simple.", "Wait there. I'm coming."]}
- {doing: [chase], kind: ram, say: ["I just need a straight line.", "Get away from that wall."]}
- {doing: [chase], say: ["There you are.", "Don't lose it. Don't lose it."]}

# It has lost its target.
- {doing: [search], say: ["Something was here. I'm sure of it.", "I'll just have a look. Then home.", "Come out. I'm only curious."]}
- {doing: [return_to_aggro], say: ["Must have been the pipes.", "Back before anyone sees I left."]}

# It is calm.
- {is: [suspicious], say: ["Is that... a hat?", "Did that snow just move?"]}
- {is: [calm, will_notice], say: ["I'll just have a look over there."]}
- {is: [calm], about: rare_cog, say: ["Nobody knows I have the {name} cog."]}
- {is: [calm, armoured], say: ["Nothing gets through this. Bar our own guns."]}
- {is: [calm, tempered], say: ["Tempered steel. I don't shatter."]}
- {is: [calm], about: near_key, say: ["The key's safe with me.", "Mind the key, they said. So I do."]}
- {is: [calm], about: barrel, say: ["That barrel's live. Why post me here?", "Don't lean on the barrel. It's live."]}
- {is: [calm], about: frost_barrel, say: ["If that barrel goes, I freeze solid."]}
- {is: [calm], about: key, share: 0.5, say: ["The key's {way} of here. Tell no one.", "They keep the key {way} of here."]}
- {is: [calm], kind: watcher, say: ["I see all. Straight ahead, anyway.", "One intruder. That's all I ask."]}
- {is: [calm], kind: hound, say: ["Good dog. Am I a good dog?", "Sniff. Oil. Sniff. Oil."]}
- {is: [calm], kind: tinker, say: ["Somebody break something. Please."]}
- {is: [calm], kind: ram, say: ["I could run through that wall. Probably."]}
- {doing: [patrol], say: ["There, and back. There, and back.", "I never look behind me. No need.", "Same way round as always."]}
- {doing: [idle], is: [calm], say: ["Nothing. Still nothing.", "Tick. Tock. Tick.", "Is it me, or is it getting colder?"]}

# Its tree does something that no row knows, so its mood speaks.
- {is: [hostile, hurt], say: ["That hurt. I'm not done."]}
- {is: [hostile], say: ["I see you. I have a plan.", "You're not meant to be here."]}
- {is: [searching], say: ["Where did it go?"]}
- {is: [returning], say: ["Enough of that."]}
- {say: ["All quiet.", "Just doing my job."]}
