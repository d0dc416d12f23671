// The background as it is kept: out of focus and glowing. Its alpha is how much of its light is the fire's.

#include "effect.glsl"
#include "neighbourhood.glsl"

uniform sampler2D glow;

void main() {
    vec4 colour = min(neighbourhood(picture, v_uv), 1.0);
    gl_FragColor = vec4(glowing(colour.rgb, texture2D(glow, v_uv).rgb), colour.a);
}
