// The room's lights, as game/scene/render/lighting.py packs them.

uniform vec4 lights[9];

#define TO_KEY lights[0].xyz
#define POOL lights[0].w
#define KEY lights[1].rgb
#define SOFTNESS lights[1].w
#define TO_FILL lights[2].xyz
#define SHADOW_SHARE lights[2].w
#define FILL lights[3].rgb
#define EXPOSURE lights[3].w
#define TO_RIM lights[4].xyz
#define MOST_FLICKER lights[4].w
#define RIM (lights[5].rgb * (1.0 + FLICKER))
#define SKY lights[6].rgb
#define GROUND lights[7].rgb
#define FLICKER_REACH lights[7].w
#define FIRE lights[8].xyz
#define FLICKER lights[8].w

// The key light makes a pool on the table.
float pool(vec3 place) {
    return 1.0 / (1.0 + dot(place.xy, place.xy) * POOL);
}

// How much of the light at a place is the fire's.
float firelit(vec3 place) {
    vec3 away = place - FIRE;
    float near = 1.0 / (1.0 + dot(away, away) * FLICKER_REACH);
    return near * near;
}

