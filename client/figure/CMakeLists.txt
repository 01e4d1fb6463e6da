nightshift_library(figure
  SOURCES biped.cpp clay.cpp eye.cpp figure.cpp gait.cpp glove.cpp noise.cpp skeleton.cpp
          surface_net.cpp trim.cpp tube.cpp watchman.cpp
          cast/cat.cpp cast/cow.cpp cast/crocodile.cpp cast/design.cpp cast/manners.cpp
          cast/motion.cpp cast/owl.cpp cast/pig.cpp cast/suit.cpp cast/walrus.cpp
          crew/body.cpp crew/hair.cpp crew/head.cpp crew/motion.cpp crew/photo.cpp crew/traces.cpp
          grinny/felt.cpp grinny/head.cpp grinny/limbs.cpp grinny/manners.cpp grinny/motion.cpp
          grinny/mouth.cpp grinny/pose.cpp grinny/skull.cpp grinny/torso.cpp
  PUBLIC world)
