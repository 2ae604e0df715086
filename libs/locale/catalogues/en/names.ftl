# The five bots, a deleted account, and one whose name cannot be found. Any other gives nothing.
fixed-name =
    { $name ->
        [Pebble] Pebble
        [Sprout] Sprout
        [Rook] Rook
        [Marlin] Marlin
        [Sphinx] Sphinx
        [Former-player] Former player
        [Player] Player
       *[other] { "" }
    }
# A guest has one word from each list below. No two words of a list may be the same.
guest-name = { $quality } { $animal }
guest-quality =
    { $word ->
        [Agile] Agile
        [Amber] Amber
        [Artful] Artful
        [Autumn] Autumn
        [Azure] Azure
        [Bold] Bold
        [Brave] Brave
        [Breezy] Breezy
        [Bright] Bright
        [Brisk] Brisk
        [Calm] Calm
        [Candid] Candid
        [Cheery] Cheery
        [Clever] Clever
        [Cobalt] Cobalt
        [Copper] Copper
        [Coral] Coral
        [Cosmic] Cosmic
        [Crimson] Crimson
        [Curious] Curious
        [Dapper] Dapper
        [Daring] Daring
        [Deft] Deft
        [Eager] Eager
        [Early] Early
        [Emerald] Emerald
        [Fleet] Fleet
        [Frosty] Frosty
        [Gallant] Gallant
        [Gentle] Gentle
        [Glad] Glad
        [Golden] Golden
        [Hardy] Hardy
        [Hazel] Hazel
        [Honest] Honest
        [Indigo] Indigo
        [Jade] Jade
        [Jaunty] Jaunty
        [Jolly] Jolly
        [Keen] Keen
        [Kind] Kind
        [Lively] Lively
        [Lucky] Lucky
        [Lunar] Lunar
        [Mellow] Mellow
        [Merry] Merry
        [Misty] Misty
        [Nimble] Nimble
        [Noble] Noble
        [Patient] Patient
        [Plucky] Plucky
        [Polar] Polar
        [Quiet] Quiet
        [Rapid] Rapid
        [Russet] Russet
        [Scarlet] Scarlet
        [Silver] Silver
        [Snowy] Snowy
        [Solar] Solar
        [Steady] Steady
        [Sunny] Sunny
        [Swift] Swift
        [Velvet] Velvet
        [Witty] Witty
       *[other] { "" }
    }
guest-animal =
    { $word ->
        [Alpaca] Alpaca
        [Avocet] Avocet
        [Badger] Badger
        [Bison] Bison
        [Bittern] Bittern
        [Caribou] Caribou
        [Cheetah] Cheetah
        [Condor] Condor
        [Crane] Crane
        [Cricket] Cricket
        [Curlew] Curlew
        [Dolphin] Dolphin
        [Dormouse] Dormouse
        [Egret] Egret
        [Falcon] Falcon
        [Ferret] Ferret
        [Finch] Finch
        [Firefly] Firefly
        [Fox] Fox
        [Gazelle] Gazelle
        [Gecko] Gecko
        [Hare] Hare
        [Hedgehog] Hedgehog
        [Heron] Heron
        [Ibex] Ibex
        [Ibis] Ibis
        [Jaguar] Jaguar
        [Kestrel] Kestrel
        [Kingfisher] Kingfisher
        [Koala] Koala
        [Lark] Lark
        [Lemur] Lemur
        [Linnet] Linnet
        [Llama] Llama
        [Lynx] Lynx
        [Magpie] Magpie
        [Manatee] Manatee
        [Marten] Marten
        [Meerkat] Meerkat
        [Moose] Moose
        [Narwhal] Narwhal
        [Newt] Newt
        [Ocelot] Ocelot
        [Oriole] Oriole
        [Osprey] Osprey
        [Otter] Otter
        [Owl] Owl
        [Panda] Panda
        [Pangolin] Pangolin
        [Pelican] Pelican
        [Penguin] Penguin
        [Plover] Plover
        [Puffin] Puffin
        [Quokka] Quokka
        [Robin] Robin
        [Salmon] Salmon
        [Seal] Seal
        [Sparrow] Sparrow
        [Starling] Starling
        [Tapir] Tapir
        [Toucan] Toucan
        [Turtle] Turtle
        [Wombat] Wombat
        [Wren] Wren
       *[other] { "" }
    }

## No account may be named so as to pass for a bot, in a language that is built in. These words are parted by spaces.

words-for-a-bot = bot computer
words-for-a-level = level lv lvl
