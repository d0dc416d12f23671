// Fades the picture to black.

#include "effect.glsl"

void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, 1.0 - focus.z);
}
