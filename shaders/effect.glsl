uniform sampler2D picture;
uniform sampler2D depth_map;
uniform vec4 focus;       // its distance over that of the near plane, and over that of the far one
uniform vec2 per_height;  // the picture's height, in texture coordinates along each axis

varying vec2 v_uv;

// How far out of focus a pixel is, from 0 to 1. Everything at the table stays sharp.
float blur_at(vec2 uv) {
    float nearness = mix(focus.x, focus.y, texture2D(depth_map, uv).r);
    return clamp((0.68 - nearness) / 0.22, 0.0, 1.0);
}

vec3 glowing(vec3 colour, vec3 halo) {
    return colour + (1.0 - colour) * halo / (1.2 + halo);
}

float vignette() {
    float out_of_centre = dot(v_uv - 0.5, v_uv - 0.5);
    return 1.0 - out_of_centre * (0.12 + 0.9 * out_of_centre);
}
