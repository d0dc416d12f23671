varying vec2 v_off;
varying float v_near;
varying vec2 v_body;  // its half width, and its corners' radius
varying vec2 v_mark;

const vec3 HOVER = vec3(1.0, 0.96, 0.84);
const vec3 ADVISED = vec3(0.45, 0.9, 1.0);

#ifdef BLOT
void main() {
    gl_FragColor = vec4(0.0, 0.0, 0.0, v_near * (1.0 - smoothstep(0.25, 1.0, dot(v_off, v_off))));
}
#else
void main() {
    float away = length(max(abs(v_off) - v_body.x + v_body.y, 0.0)) - v_body.y;
    float close = clamp(1.0 - away / (0.3 * v_body.x + 0.3), 0.0, 1.0);
    float shade = v_near * v_near * close * close * (0.26 + 0.34 * close * close * close);
    float from_line = abs(away - 0.2);
    float ring = max(1.0 - smoothstep(0.02, 0.055, from_line), 0.3 * (1.0 - smoothstep(0.0, 0.24, from_line)));
    ring *= max(v_mark.x, v_mark.y) * v_near;
    gl_FragColor = vec4(mix(HOVER, ADVISED, v_mark.y * (1.0 - 0.6 * v_mark.x)) * ring, mix(shade, 1.0, ring));
}
#endif
