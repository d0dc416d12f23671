#include "palette.glsl"

varying vec4 v_uv;
#ifdef PATTERNED
varying vec4 v_dark;
varying vec3 v_bright;
varying vec3 v_accent;
#endif
#ifdef SHADED
varying vec4 v_shadow;
#endif
varying vec4 v_light;  // the lit colour, and the opacity
#if !defined(BAKED) && !defined(GLOW)
varying vec3 v_gloss;
#endif
#ifdef FRINGE
varying vec3 v_hair;  // how far along the outline, how far out, and how furry
#endif
