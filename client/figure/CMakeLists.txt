nightshift_library(figure
  SOURCES figure.cpp gait.cpp noise.cpp skeleton.cpp surface_net.cpp tube.cpp watchman.cpp
          grinny/felt.cpp grinny/head.cpp grinny/limbs.cpp grinny/manners.cpp grinny/motion.cpp
          grinny/mouth.cpp grinny/pose.cpp grinny/skull.cpp grinny/torso.cpp
  PUBLIC world)
