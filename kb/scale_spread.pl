% Built by `make kb`; do not edit. Derived in part from WordNet 3.0: see LICENSE.
scale_spread(animal,[0.44,1.22,1.26,1.11,0.67]).
scale_spread(body,[0.69,1.83,1.17,1.67,1.57]).
scale_spread(force,[1.49,3.51,2.12,1.8,0.7]).
scale_spread(material,[0.35,1.04,1.51,2.08,0.61]).
scale_spread(object,[0.51,1.35,1.46,1.89,0.71]).
scale_spread(person,[0.18,0.43,0.75,0.55,0.35]).
scale_spread(place,[0.74,1.66,1.4,1.9,0.9]).
scale_spread(plant,[0.6,1.57,1.32,1.33,0.58]).
scale_spread(vehicle,[0.42,1.09,1.02,0.86,0.52]).
